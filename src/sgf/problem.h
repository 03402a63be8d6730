/* What is wrong with a record: codes with places, for the page to translate, and English. */
#pragma once

#include "base/buffer.h"

typedef enum {
    /* Errors: nothing is opened. `number` is the limit that was passed. */
    SGF_EMPTY,
    SGF_NOT_SGF,
    SGF_NOT_TEXT, /* nor SGF: it has zero bytes */
    SGF_TOO_LARGE,
    SGF_TOO_MANY_NODES,
    SGF_TOO_DEEP,
    SGF_TOO_MANY_PROPERTIES,
    SGF_OUT_OF_MEMORY,
    /* The game is left out: an error if the record has no other. */
    SGF_NOT_GO,
    SGF_BAD_SIZE,
    /* Warnings on the text. */
    SGF_BAD_TEXT,        /* some bytes mean nothing in `charset` */
    SGF_UNKNOWN_CHARSET, /* the same, where CA names none that we know */
    SGF_CUT_OFF,
    SGF_STRAY_TEXT,
    SGF_BAD_LINE, /* of a format that goes by lines */
    SGF_BAD_KOMI,
    SGF_BAD_POINT, /* a setup stone that is not on the board */
    /* Moves that our rules forbid, which are applied all the same. */
    SGF_MOVE_OFF_BOARD, /* as a pass */
    SGF_MOVE_OCCUPIED,  /* in place of the stone that was there */
    SGF_MOVE_SUICIDE,
    SGF_MOVE_REPEATS, /* `number` is the move that made that position (0: the start) */
    SGF_MOVE_AFTER_END,
    SGF_MOVE_OUT_OF_TURN,
} SgfFault;

typedef struct {
    SgfFault fault;
    int line, column; /* in the text, from 1; or 0 */
    int move;         /* its number, from 1; or 0 */
    int number;
    const char *charset;
} SgfProblem;

enum { SGF_MAX_PROBLEMS = 64 };

typedef struct {
    int count, left_out;
    SgfProblem at[SGF_MAX_PROBLEMS];
} SgfProblems; /* none when zeroed */

/* `problems` may be NULL. */
void sgf_report(SgfProblems *problems, SgfProblem problem);

/* The same for a cause that may explain the other problems. */
void sgf_report_first(SgfProblems *problems, SgfProblem problem);

/* A stable word, such as "cut-off". */
const char *sgf_fault_name(SgfFault fault);

/* Appends, for example, "line 3, column 7: the record is cut off here; ...". */
void sgf_describe(const SgfProblem *problem, Buffer *out);
