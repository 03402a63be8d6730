#include "sgf/problem.h"

#include <string.h>

#define NAME_THE_CHARSET                                                                           \
    ", so names, comments and even moves may be misread; name the file's charset with --charset, " \
    "such as windows-1251, windows-1254, GB18030 or Shift_JIS"

static const struct {
    const char *name, *text;
    const char *after_detail; /* the number or the charset; NULL if the text takes neither */
} FAULTS[] = {
    [SGF_EMPTY] = {"empty", "the file is empty"},
    [SGF_NOT_SGF] =
        {"not-sgf",
         "this is not an SGF record, which would begin with \"(;\", nor one in GIB, NGF or UGF"},
    [SGF_NOT_TEXT] = {"not-text", "this is not an SGF record: it has zero bytes; if it is text in "
                                  "UTF-16, add --charset UTF-16LE or --charset UTF-16BE"},
    [SGF_TOO_LARGE] = {"too-large", "the record is larger than the limit of ", " bytes"},
    [SGF_TOO_MANY_NODES] = {"too-many-nodes", "the record passes the limit of ", " nodes"},
    [SGF_TOO_DEEP] = {"too-deep", "variations nest deeper than the limit of ", ""},
    [SGF_TOO_MANY_PROPERTIES] = {"too-many-properties", "a node passes the limit of ",
                                 " properties"},
    [SGF_OUT_OF_MEMORY] = {"out-of-memory", "there is not enough memory for the record"},
    [SGF_NOT_GO] = {"not-go", "this game cannot be opened: it is not Go (GM is not 1)"},
    [SGF_BAD_SIZE] = {"bad-size", "this game cannot be opened: each side of its board (SZ) "
                                  "must be from 2 to 19"},
    [SGF_BAD_TEXT] = {"bad-text", "some text is not valid ", NAME_THE_CHARSET},
    [SGF_UNKNOWN_CHARSET] = {"unknown-charset",
                             "the record's charset (CA) is unknown and some text is not valid ",
                             NAME_THE_CHARSET},
    [SGF_CUT_OFF] = {"cut-off", "the record is cut off; it was read up to here"},
    [SGF_STRAY_TEXT] = {"stray-text", "text that is not SGF was skipped"},
    [SGF_BAD_LINE] = {"bad-line", "this line could not be read, and was skipped"},
    [SGF_BAD_KOMI] = {"bad-komi", "this game's komi (KM) is not a number of half points, so the "
                                  "usual komi is used"},
    [SGF_BAD_POINT] = {"bad-point", "a setup stone that is not on the board was skipped"},
    [SGF_MOVE_OFF_BOARD] = {"move-off-board", "it is not on the board, and counts as a pass"},
    [SGF_MOVE_OCCUPIED] = {"move-occupied", "it is played on a stone, which it replaces"},
    [SGF_MOVE_SUICIDE] = {"move-suicide", "it is a suicide"},
    [SGF_MOVE_REPEATS] = {"move-repeats", "it repeats the position after move ", ""},
    [SGF_MOVE_AFTER_END] = {"move-after-end", "play goes on after the game has ended"},
    [SGF_MOVE_OUT_OF_TURN] = {"move-out-of-turn", "the same side moves twice in a row"},
};

void sgf_report(SgfProblems *problems, SgfProblem problem) {
    if (!problems)
        return;
    if (problems->count < SGF_MAX_PROBLEMS)
        problems->at[problems->count++] = problem;
    else
        problems->left_out++;
}

void sgf_report_first(SgfProblems *problems, SgfProblem problem) {
    sgf_report(problems, problem);
    memmove(problems->at + 1, problems->at, (problems->count - 1) * sizeof problem);
    problems->at[0] = problem;
}

const char *sgf_fault_name(SgfFault fault) {
    return FAULTS[fault].name;
}

void sgf_describe(const SgfProblem *problem, Buffer *out) {
    if (problem->line > 0)
        buffer_printf(out, "line %d, column %d: ", problem->line, problem->column);
    if (problem->move > 0)
        buffer_printf(out, "move %d: ", problem->move);
    buffer_append_text(out, FAULTS[problem->fault].text);
    const char *after_detail = FAULTS[problem->fault].after_detail;
    if (problem->charset)
        buffer_printf(out, "%s%s", problem->charset, after_detail);
    else if (after_detail)
        buffer_printf(out, "%d%s", problem->number, after_detail);
}
