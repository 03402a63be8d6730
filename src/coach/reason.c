#include "coach/reason.h"

static const char *const NAMES[REASON_CODES] = {
    [REASON_GAINS] = "gains",
    [REASON_GAINS_LITTLE] = "gains_little",
    [REASON_PASS] = "pass",
    [REASON_CAPTURE] = "capture",
    [REASON_CAPTURE_DEAD] = "capture_dead",
    [REASON_SURROUND_DEAD] = "surround_dead",
    [REASON_ATARI] = "atari",
    [REASON_DOUBLE_ATARI] = "double_atari",
    [REASON_LADDER] = "ladder",
    [REASON_NET] = "net",
    [REASON_TRAP] = "trap",
    [REASON_SAVE] = "save",
    [REASON_SAVE_BY_CAPTURE] = "save_by_capture",
    [REASON_PROTECT] = "protect",
    [REASON_CONNECT] = "connect",
    [REASON_CUT] = "cut",
    [REASON_MAKE_EYE] = "make_eye",
    [REASON_TWO_EYES] = "two_eyes",
    [REASON_DESTROY_EYE] = "destroy_eye",
    [REASON_CLOSE_BORDER] = "close_border",
    [REASON_LOSES] = "loses",
    [REASON_SELF_ATARI] = "self_atari",
    [REASON_LEFT_IN_ATARI] = "left_in_atari",
    [REASON_RAN_IN_LADDER] = "ran_in_ladder",
    [REASON_RAN_IN_VAIN] = "ran_in_vain",
    [REASON_FILLED_EYE] = "filled_eye",
    [REASON_ALLOWS_CAPTURE] = "allows_capture",
    [REASON_ALLOWS_LADDER] = "allows_ladder",
    [REASON_ALLOWS_DOUBLE_ATARI] = "allows_double_atari",
    [REASON_ALLOWS_CUT] = "allows_cut",
    [REASON_ALLOWS_KILL] = "allows_kill",
    [REASON_ALLOWS_ESCAPE] = "allows_escape",
    [REASON_ALLOWS_LIFE] = "allows_life",
    [REASON_MISSED_CAPTURE] = "missed_capture",
    [REASON_LEFT_BORDER_OPEN] = "left_border_open",
    [REASON_OWN_TERRITORY] = "own_territory",
    [REASON_PASSED_EARLY] = "passed_early",
};

const char *reason_name(ReasonCode code) {
    return NAMES[code];
}

void write_reason(JsonWriter *json, const char *key, int size, const Reason *reason) {
    write_object_start(json, key);
    write_string(json, "code", reason_name(reason->code));
    write_string(json, "at", point_name(size, reason->at).text);
    write_int(json, "count", reason->count);
    write_int(json, "liberties", reason->liberties);
    write_number(json, "points", reason->points, 1);
    write_point_set(json, "marked", reason->marked, size * size);
    write_object_end(json);
}
