/* Inside the coach: the faults that mirror a merit. */
#pragma once

#include "coach/reason.h"

/* REASON_LOSES stands for none. */
typedef struct {
    ReasonCode allowed; /* letting the opponent play a move with the merit */
    ReasonCode missed;  /* overlooking such a move of one's own */
    bool is_decisive;   /* the merit settles the fate of stones or a border */
} Counterpart;

Counterpart counterpart_of(ReasonCode merit);
