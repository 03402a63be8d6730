/* Commands that set up, change and show the board. */
#include "base/text.h"
#include "gtp/session.h"
#include "rules/diagram.h"

static bool restart_empty(Session *session, int columns, int rows) {
    Board empty;
    board_init(&empty, columns > rows ? columns : rows);
    board_crop(&empty, columns, rows);
    session_restart(session, &empty, 0);
    return true;
}

bool gtp_boardsize(Session *session) {
    int size;
    if (!argument_int(session, 0, &size))
        return false;
    if (size < MIN_SIZE || size > MAX_SIZE)
        return session_refuse(session, "unacceptable size");
    return restart_empty(session, size, size);
}

bool gtp_clear_board(Session *session) {
    return restart_empty(session, session->game.board.columns, session->game.board.rows);
}

bool gtp_komi(Session *session) {
    double komi;
    if (!argument_number(session, 0, &komi))
        return false;
    if (!komi_to_halves(komi, &session->game.rules.komi_halves))
        return session_refuse(session, "komi must be a multiple of 0.5 from -%d to %d", MAX_KOMI,
                              MAX_KOMI);
    session->komi_was_set = true;
    return true;
}

bool gtp_get_komi(Session *session) {
    buffer_printf(&session->reply, "%.1f", session->game.rules.komi_halves / 2.0);
    return true;
}

static bool read_move(Session *session, Colour *colour, Point *point) {
    return argument_colour(session, 0, colour) && argument_point(session, 1, point);
}

static bool is_white_stone(const Game *game, int index) {
    return index < game->move_count && game->moves[index].colour == WHITE &&
           game->moves[index].point != PASS;
}

/* GTP cannot set up a position, so Sabaki sends its black stones as a free handicap, and then plays
 * all the white ones. No game begins with two stones of White's. */
static void reconsider_free_handicap(Session *session) {
    const Game *game = &session->game;
    bool is_setup = is_white_stone(game, 0) && is_white_stone(game, 1);
    if (session->free_handicap > 0 && game->move_count <= 2)
        session_set_handicap(session, is_setup ? 0 : session->free_handicap);
}

bool gtp_play(Session *session) {
    Colour colour;
    Point point;
    if (!read_move(session, &colour, &point))
        return false;
    Verdict verdict = game_play_as(&session->game, colour, point);
    if (verdict.legality == MOVE_REPEATS)
        return session_refuse(session, "illegal move: it repeats the position after move %d",
                              verdict.repeats);
    if (verdict.legality != MOVE_LEGAL)
        return session_refuse(session, "illegal move: %s", legality_name(verdict.legality));
    reconsider_free_handicap(session);
    return true;
}

bool gtp_is_legal(Session *session) {
    Colour colour;
    Point point;
    if (!read_move(session, &colour, &point))
        return false;
    bool is_legal = game_check(&session->game, colour, point).legality == MOVE_LEGAL;
    return session_answer(session, is_legal ? "1" : "0");
}

bool gtp_undo(Session *session) {
    if (!game_undo(&session->game))
        return session_refuse(session, "cannot undo");
    reconsider_free_handicap(session);
    return true;
}

static int captures_by(const Session *session, Colour colour) {
    return session->game.earlier_captures[colour] + session->game.captures[colour];
}

bool gtp_captures(Session *session) {
    Colour colour;
    if (!argument_colour(session, 0, &colour))
        return false;
    buffer_printf(&session->reply, "%d", captures_by(session, colour));
    return true;
}

bool gtp_showboard(Session *session) {
    const Game *game = &session->game;
    Buffer *out = &session->reply;
    buffer_append_char(out, '\n');
    diagram_append(out, &game->board);
    buffer_printf(out, "\nBlack (X) has captured %d, White (O) %d. Komi %.1f; %s to move.",
                  captures_by(session, BLACK), captures_by(session, WHITE),
                  game->rules.komi_halves / 2.0, colour_name(game_to_move(game)));
    return true;
}

static int list_stones(const Board *board, Colour colour, Point *points) {
    int count = 0;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == colour)
            points[count++] = point;
    return count;
}

bool gtp_list_stones(Session *session) {
    Colour colour;
    Point points[MAX_POINTS];
    if (!argument_colour(session, 0, &colour))
        return false;
    session_answer_points(session, points, list_stones(&session->game.board, colour, points));
    return true;
}

/* `bad_count` is the error that GTP names for each command. */
static bool check_handicap(Session *session, int count, int most, const char *bad_count) {
    Point empty[MAX_POINTS];
    const Board *board = &session->game.board;
    if (list_stones(board, EMPTY, empty) < board_points(board))
        return session_refuse(session, "board not empty");
    return (count >= 2 && count <= most) || session_refuse(session, "%s", bad_count);
}

static void start_with_handicap(Session *session, const Point *points, int count) {
    Board board;
    board_init(&board, session->game.rules.size);
    for (int i = 0; i < count; i++)
        board_play(&board, BLACK, points[i]);
    session_restart(session, &board, count);
}

/* The network's favourite point for one more black stone. */
static Point next_handicap_point(Session *session) {
    Search *search = engine_search(session->engine);
    Candidate best[2];
    search_start(search, &session->game, BLACK);
    engine_run(session->engine, 1, 0);
    search_candidates(search, best, COUNT_OF(best));
    return best[best[0].point == PASS].point;
}

/* The fixed points as far as they go, and then the engine's choice. */
static bool place_handicap(Session *session, int most) {
    int size = session->game.rules.size, count;
    if (!argument_int(session, 0, &count) ||
        !check_handicap(session, count, most, "invalid number of stones"))
        return false;
    Point points[MAX_POINTS];
    int placed = count < handicap_limit(size) ? count : handicap_limit(size);
    if (placed > 0)
        handicap_points(size, placed, points);
    start_with_handicap(session, points, placed);
    while (placed < count) {
        points[placed++] = next_handicap_point(session);
        start_with_handicap(session, points, placed);
    }
    session_answer_points(session, points, count);
    return true;
}

bool gtp_fixed_handicap(Session *session) {
    return place_handicap(session, handicap_limit(session->game.rules.size));
}

bool gtp_place_free_handicap(Session *session) {
    return place_handicap(session, board_points(&session->game.board) - 1);
}

bool gtp_set_free_handicap(Session *session) {
    static const char BAD_LIST[] = "bad vertex list";
    int count = session->request.count;
    if (!check_handicap(session, count, board_points(&session->game.board) - 1, BAD_LIST))
        return false;
    Point points[MAX_POINTS];
    bool taken[MAX_POINTS] = {false};
    for (int i = 0; i < count; i++) {
        if (!argument_point(session, i, &points[i]))
            return false;
        if (points[i] == PASS || taken[points[i]])
            return session_refuse(session, BAD_LIST);
        taken[points[i]] = true;
    }
    start_with_handicap(session, points, count);
    session->free_handicap = count;
    return true;
}
