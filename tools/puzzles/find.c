#include "find.h"

bool find_answers(const Puzzle *puzzle, Game *game, int most, Answers *answers) {
    Aim aim = aim_of(puzzle);
    answers->count = 0;
    if (aim_prove_move(aim, game, PASS) != PROOF_LOST)
        return false;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (!puzzle_covers(puzzle, point) || game_check(game, BLACK, point).legality != MOVE_LEGAL)
            continue;
        Proof proof = aim_prove_move(aim, game, point);
        if (proof == PROOF_UNSURE || (proof == PROOF_WON && answers->count == most))
            return false;
        if (proof == PROOF_WON)
            answers->at[answers->count++] = point;
    }
    return answers->count > 0;
}

bool is_answer(const Answers *answers, Point point) {
    for (int i = 0; i < answers->count; i++)
        if (answers->at[i] == point)
            return true;
    return false;
}

static bool wall_holds(const Puzzle *puzzle, Point stone) {
    Colour colour = puzzle->board.stone[stone];
    uint8_t stones[PUZZLE_POINTS];
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        bool is_filled = puzzle->zone.wall[point] == EMPTY;
        stones[point] = is_filled ? opponent(colour) : puzzle->board.stone[point];
    }
    Board filled;
    board_arrange(&filled, PUZZLE_SIZE, stones);
    /* The filling stones may have no liberties of their own, which must not count against them. */
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (puzzle->zone.wall[point] == EMPTY)
            filled.liberties[filled.head[point]] = PUZZLE_POINTS;
    return puzzle->zone.wall[stone] == colour && chain_liberties(&filled, stone) >= 2 &&
           !ladder_catches(&filled, stone, opponent(colour), NULL);
}

/* Marks the heads of the chains that wall in the zone. */
static void mark_walls(const Puzzle *puzzle, bool *is_wall) {
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < around.count; i++)
            if (puzzle->zone.wall[around.at[i]] != EMPTY &&
                puzzle->board.stone[around.at[i]] != EMPTY)
                is_wall[puzzle->board.head[around.at[i]]] = true;
    }
}

Point weak_wall(const Puzzle *puzzle) {
    bool is_wall[PUZZLE_POINTS] = {0};
    mark_walls(puzzle, is_wall);
    for (int head = 0; head < PUZZLE_POINTS; head++)
        if (is_wall[head] && !wall_holds(puzzle, head))
            return head;
    return NO_POINT;
}

bool walls_are_firm(const Scene *scene, const Puzzle *puzzle) {
    bool is_wall[PUZZLE_POINTS] = {0};
    mark_walls(puzzle, is_wall);
    for (int head = 0; head < PUZZLE_POINTS; head++)
        if (is_wall[head] && scene_owner(scene, head) != puzzle->board.stone[head])
            return false;
    return true;
}
