/* What the commands of one GTP conversation share: its state, and ways to read and reply. */
#pragma once

#include "gtp/gtp.h"
#include "gtp/request.h"
#include "judge/status.h"
#include "play/time_plan.h"
#include "sgf/record.h"
#include "system/line_reader.h"

typedef struct {
    Engine *engine;
    GtpSettings settings;
    LineReader input;
    FILE *output;

    Game game;
    bool komi_was_set;         /* else it follows the handicap */
    Rules chosen_rules;        /* by an option or a command: for records that name none */
    bool allows_friendly_pass; /* only to be shown: by area, capturing dead stones costs nothing */
    int free_handicap;         /* the stones of set_free_handicap, which may be no handicap */
    SgfStatedResult loaded_result;

    TimeControl control;
    TimeLeft time_left[COLOURS];
    double overrun; /* how long deciding has lately gone on after the search's deadline */

    Request request;
    Buffer reply;
    bool is_streaming; /* the reply has begun, and `reply` holds the rest */
    bool may_ponder, has_quit;
} Session;

/* A command returns false, with the reason in `reply`, if it fails. It then changes nothing. */
typedef bool Handler(Session *session);

Handler gtp_boardsize, gtp_clear_board, gtp_komi, gtp_get_komi, gtp_play, gtp_undo, gtp_is_legal,
    gtp_showboard, gtp_list_stones, gtp_captures, gtp_fixed_handicap, gtp_set_free_handicap,
    gtp_place_free_handicap;
Handler gtp_genmove, gtp_reg_genmove, gtp_genmove_cleanup, gtp_clear_cache;
Handler gtp_lz_analyze, gtp_kata_analyze, gtp_lz_genmove_analyze, gtp_kata_genmove_analyze;
Handler gtp_nefes_score, gtp_nefes_ending, gtp_final_score, gtp_final_status_list;
Handler gtp_kgs_rules, gtp_kata_set_rules, gtp_kata_set_rule, gtp_kata_get_rules;
Handler gtp_nefes_hint, gtp_kata_raw_nn;
Handler gtp_loadsgf, gtp_printsgf;
Handler gtp_time_settings, gtp_kgs_time_settings, gtp_time_left;

/* Starts a game from `board`, on which Black has `handicap` stones, and resets the clocks. */
void session_restart(Session *session, const Board *board, int handicap);
void session_reset_clocks(Session *session);

/* Takes the counting, ko rule, suicide and compensation. The board and the komi stay. */
void session_adopt_rules(Session *session, const Rules *rules);

/* As status_read, but under Tromp-Taylor rules two passes leave every stone alive. */
void session_read_status(Session *session, Status *status);

/* Changes what White is compensated for, and the komi if that was never set. */
void session_set_handicap(Session *session, int handicap);

/* These return true and false, to end a command with. */
bool session_answer(Session *session, const char *text);
bool session_refuse(Session *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void session_answer_points(Session *session, const Point *points, int count);

/* Sends what `reply` holds as a line of a successful reply that is not over yet. */
void session_stream(Session *session);

/* Each reads an argument, or refuses. */
bool argument_colour(Session *session, int index, Colour *colour);
bool argument_point(Session *session, int index, Point *point);
bool argument_int(Session *session, int index, int *value);
bool argument_number(Session *session, int index, double *value);

/* Thinks within the clock. The result is a point, PASS, or NO_POINT for a resignation. */
Point session_choose_move(Session *session, Colour colour, bool may_resign);

/* Plays what session_choose_move gave, and adds its name to the reply. */
bool session_commit_move(Session *session, Colour colour, Point point);

/* Searches until `deadline`; false if a command arrives first. */
bool session_search_while_idle(Session *session, double deadline);
