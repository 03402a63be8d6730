#include "online/refusal.h"

const char *refusal_name(Refusal refusal) {
    static const char *const NAMES[REFUSALS] = {
        [NOT_REFUSED] = "none",
        [REFUSED_UNSUPPORTED_VERSION] = "unsupported-version",
        [REFUSED_BAD_MESSAGE] = "bad-message",
        [REFUSED_BAD_SETTINGS] = "bad-settings",
        [REFUSED_BAD_NAME] = "bad-name",
        [REFUSED_UNKNOWN_GAME] = "unknown-game",
        [REFUSED_UNKNOWN_CODE] = "unknown-code",
        [REFUSED_SEAT_TAKEN] = "seat-taken",
        [REFUSED_NOT_A_PLAYER] = "not-a-player",
        [REFUSED_NOT_YOUR_TURN] = "not-your-turn",
        [REFUSED_NOT_NOW] = "not-now",
        [REFUSED_ILLEGAL_MOVE] = "illegal-move",
        [REFUSED_STALE] = "stale",
        [REFUSED_TOO_OFTEN] = "too-often",
        [REFUSED_TOO_FAST] = "too-fast",
        [REFUSED_TOO_MANY_SOCKETS] = "too-many-sockets",
        [REFUSED_TOO_MANY_GAMES] = "too-many-games",
        [REFUSED_TOO_MANY_GUESSES] = "too-many-guesses",
        [REFUSED_TOO_MANY_WATCHERS] = "too-many-watchers",
        [REFUSED_UNAVAILABLE] = "unavailable",
        [REFUSED_DAMAGED] = "damaged",
        [REFUSED_UNKNOWN_ROOM] = "unknown-room",
        [REFUSED_NOT_A_MEMBER] = "not-a-member",
        [REFUSED_NOT_THE_HOST] = "not-the-host",
        [REFUSED_ROOM_LOCKED] = "room-locked",
        [REFUSED_ROOM_FULL] = "room-full",
        [REFUSED_NAME_TAKEN] = "name-taken",
        [REFUSED_NOBODY_TO_PAIR] = "nobody-to-pair",
        [REFUSED_TURNED_OFF] = "turned-off",
    };
    return NAMES[refusal];
}
