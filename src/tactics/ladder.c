#include "tactics/ladder.h"

#include <string.h>

enum { LADDER_NODES = 2000 };

typedef struct {
    const Chase *chase;
    Colour attacker, defender;
    int nodes_left;
    bool cut_short;
} Reader;

/* What a position holds apart from its stones. */
typedef struct {
    Point ko;
    int quiet_moves, depth;
} Turn;

typedef struct {
    int count;
    Point at[MAX_POINTS];
} Moves;

static bool defence_fails(Reader *reader, const Board *board, Turn turn, ChaseLine *line);

Point ko_after(const Board *board, Point point, int captured) {
    if (captured != 1 || chain_length(board, point) != 1 || chain_liberties(board, point) != 1)
        return NO_POINT;
    Neighbours around = neighbours_of(board->size, point);
    int i = 0;
    while (board->stone[around.at[i]] != EMPTY)
        i++;
    return around.at[i];
}

static void add_move(Moves *moves, Point point) {
    for (int i = 0; i < moves->count; i++)
        if (moves->at[i] == point)
            return;
    moves->at[moves->count++] = point;
}

static void add_empty_neighbours(Moves *moves, const Board *board, Point point) {
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] == EMPTY)
            add_move(moves, around.at[i]);
}

static void add_liberties(Moves *moves, const Board *board, Point stone) {
    Point at = stone;
    do {
        add_empty_neighbours(moves, board, at);
        at = board->next[at];
    } while (at != stone);
}

/* The liberties of the attacker's chains that touch the target and have at most `most`. */
static void add_weak_points(Moves *moves, const Reader *reader, const Board *board, int most) {
    Point at = reader->chase->target;
    do {
        Neighbours chains = board_chains_beside(board, at, reader->attacker);
        for (int i = 0; i < chains.count; i++)
            if (board->liberties[chains.at[i]] <= most)
                add_liberties(moves, board, chains.at[i]);
        at = board->next[at];
    } while (at != reader->chase->target);
}

/* Roughly how many liberties the target would gain by extending to `point`. */
static int room_at(const Reader *reader, const Board *board, Point point) {
    Neighbours around = neighbours_of(board->size, point);
    int room = 0;
    for (int i = 0; i < around.count; i++) {
        Point beside = around.at[i];
        if (board->stone[beside] == EMPTY)
            room++;
        else if (board->stone[beside] == reader->defender &&
                 board->head[beside] != board->head[reader->chase->target])
            room += chain_liberties(board, beside) - 1;
    }
    return room;
}

/* The target's liberties, the most promising first. */
static void list_liberties(Moves *moves, const Reader *reader, const Board *board) {
    moves->count = 0;
    add_liberties(moves, board, reader->chase->target);
    for (int i = 1; i < moves->count; i++) {
        if (room_at(reader, board, moves->at[i]) > room_at(reader, board, moves->at[0])) {
            Point first = moves->at[0];
            moves->at[0] = moves->at[i];
            moves->at[i] = first;
        }
    }
}

static void add_surroundings(Moves *moves, const Reader *reader, const Board *board) {
    int liberties = moves->count;
    add_weak_points(moves, reader, board, 2);
    for (int i = 0; i < liberties; i++)
        add_empty_neighbours(moves, board, moves->at[i]);
}

/* Plays on a copy of the board, and moves `turn` on. False if the move is illegal. */
static bool try_move(Reader *reader, const Board *board, Colour colour, Point point, Board *after,
                     Turn *turn) {
    bool wins_kos = (colour == reader->attacker) == reader->chase->attacker_wins_kos;
    if (point != PASS &&
        ((point == turn->ko && !wins_kos) || board_is_suicide(board, colour, point)))
        return false;
    *after = *board;
    turn->ko = point == PASS ? NO_POINT : ko_after(after, point, board_play(after, colour, point));
    turn->depth++;
    reader->nodes_left--;
    return true;
}

static void set_line(ChaseLine *line, Point first, const ChaseLine *rest) {
    memcpy(line->moves + 1, rest->moves, rest->length * sizeof *rest->moves);
    line->moves[0] = first;
    line->length = rest->length + 1;
}

static bool attack_works(Reader *reader, const Board *board, Turn turn, ChaseLine *line) {
    Point target = reader->chase->target;
    if (board->stone[target] == EMPTY || chain_liberties(board, target) > 2 + turn.quiet_moves)
        return false;
    if (reader->nodes_left <= 0 || turn.depth >= MAX_CHASE - 2) {
        reader->cut_short = true;
        return false;
    }
    Moves moves;
    list_liberties(&moves, reader, board);
    if (turn.quiet_moves > 0 && moves.count < 2 + turn.quiet_moves)
        add_surroundings(&moves, reader, board);
    for (int i = 0; i < moves.count; i++) {
        Board after;
        Turn next = turn;
        ChaseLine rest;
        if (!try_move(reader, board, reader->attacker, moves.at[i], &after, &next))
            continue;
        rest.length = 0;
        bool captured = after.stone[target] == EMPTY;
        next.quiet_moves -= !captured && chain_liberties(&after, target) > 1;
        if (captured || (next.quiet_moves >= 0 && defence_fails(reader, &after, next, &rest))) {
            set_line(line, moves.at[i], &rest);
            return true;
        }
    }
    return false;
}

/* Lists the likely defences, and returns how many they are; then, out of atari, all others. */
static int list_defences(Moves *moves, const Reader *reader, const Board *board) {
    list_liberties(moves, reader, board);
    bool in_atari = moves->count == 1;
    add_weak_points(moves, reader, board, in_atari ? 1 : 2);
    int likely = moves->count;
    for (int i = 0; !in_atari && i < moves->count; i++)
        add_empty_neighbours(moves, board, moves->at[i]);
    for (int point = 0; !in_atari && point < board_points(board); point++)
        if (board->stone[point] == EMPTY)
            add_move(moves, point);
    moves->at[moves->count++] = PASS;
    return likely;
}

static bool defence_fails(Reader *reader, const Board *board, Turn turn, ChaseLine *line) {
    Moves moves;
    int likely = list_defences(&moves, reader, board);
    line->length = 0;
    for (int i = 0; i < moves.count; i++) {
        Board after;
        Turn next = turn;
        ChaseLine rest;
        if (!try_move(reader, board, reader->defender, moves.at[i], &after, &next))
            continue;
        if (!attack_works(reader, &after, next, &rest))
            return false;
        /* The line shows real resistance, and no far-off move that merely delays the end. */
        if (rest.length >= line->length && (i < likely || line->length == 0))
            set_line(line, moves.at[i], &rest);
    }
    return true;
}

Fate chase_read(const Board *board, const Chase *chase, ChaseLine *line) {
    Colour defender = board->stone[chase->target];
    Reader reader = {chase, opponent(defender), defender, chase->nodes};
    Turn turn = {chase->ko, chase->quiet_moves};
    ChaseLine found = {0};
    bool captured = chase->to_move == defender ? defence_fails(&reader, board, turn, &found)
                                               : attack_works(&reader, board, turn, &found);
    if (line)
        *line = captured ? found : (ChaseLine){0};
    if (captured)
        return FATE_CAPTURED;
    return reader.cut_short ? FATE_UNKNOWN : FATE_SURVIVES;
}

bool ladder_catches(const Board *board, Point stone, Colour to_move, ChaseLine *line) {
    Chase chase = {.target = stone, .to_move = to_move, .ko = NO_POINT, .nodes = LADDER_NODES};
    return chase_read(board, &chase, line) == FATE_CAPTURED;
}
