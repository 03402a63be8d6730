#include "play/effort.h"

#include <math.h>

/* Leaves Hard time to decide within a second and a half, unless the device is slow. */
static const double HARD_SECONDS = 1.4;

Effort effort_repeatable(int rung) {
    if (rung == RUNG_FINISHING)
        return (Effort){FINISHING_STRENGTH};
    return (Effort){{.rung = rung < RUNG_HARD ? rung : RUNG_HARD}};
}

Effort effort_for(int rung) {
    if (rung < RUNG_HARD)
        return effort_repeatable(rung);
    return (Effort){{.rung = RUNG_HARD, .timed = true, .patient = true}, HARD_SECONDS};
}

int effort_visits_affordable(Effort effort, int visits, double spent) {
    if (effort.seconds == 0 || visits == 0 || spent <= 0)
        return MAX_VISITS;
    return (int)fmin(MAX_VISITS, fmax(0, visits * (effort.seconds - spent) / spent));
}
