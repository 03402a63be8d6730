/* The main line. White's replies are the network's, which look like a player's. */
#include "find.h"
#include "puzzles/motif.h"
#include "puzzles/puzzle_answer.h"
#include "puzzles/puzzle_play.h"

enum { LONGEST_ESCAPE = 5, LONGEST_ENDGAME = 5, REPLIES_TRIED = 5 };

/* A reply that the network likes this much less than its favourite only drags the puzzle out. */
static const float FAINT = 0.02f;

/* In a ko puzzle White must not give in, and the line ends before the ko is taken. */
static bool holds_ko(const Puzzle *puzzle, Game *game, Point reply) {
    game_play(game, reply);
    bool holds = puzzle_ko_in(game) == NO_POINT && puzzle_life(puzzle, game) == VITALITY_KO;
    game_undo(game);
    return holds;
}

static Point favourite(const float *prior) {
    Point best = 0;
    for (int point = 1; point < PUZZLE_POINTS; point++)
        best = prior[point] > prior[best] ? point : best;
    return best;
}

static Point find_reply(Engine *engine, const Puzzle *puzzle, Game *game) {
    if (puzzle->task == TASK_CAPTURE) {
        ChaseLine line = capturing_line(puzzle, game);
        return line.length > 0 && line.moves[0] != PASS ? line.moves[0] : NO_POINT;
    }
    if (puzzle->task == TASK_ESCAPE)
        return testing_move(aim_of(puzzle), game);
    if (puzzle->task != TASK_SEKI && puzzle->task != TASK_ENDGAME &&
        puzzle_is_played_out(puzzle, game))
        return NO_POINT;
    float ownership[PUZZLE_POINTS], prior[PUZZLE_POINTS];
    look_at(engine, &game->board, WHITE, ownership, prior);
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (!puzzle_covers(puzzle, point) || game_check(game, WHITE, point).legality != MOVE_LEGAL)
            prior[point] = 0;
    float faint = FAINT * prior[favourite(prior)];
    for (int i = 0; i < REPLIES_TRIED && prior[favourite(prior)] > faint; i++) {
        Point reply = favourite(prior);
        if (is_threat(aim_of(puzzle), game, reply) &&
            (!puzzle_is_ko(puzzle) || holds_ko(puzzle, game, reply)))
            return reply;
        prior[reply] = 0;
    }
    return NO_POINT;
}

void find_line(Engine *engine, Puzzle *puzzle) {
    int longest = puzzle->task == TASK_ESCAPE    ? LONGEST_ESCAPE
                  : puzzle->task == TASK_ENDGAME ? LONGEST_ENDGAME
                                                 : MAX_MAIN_LINE;
    Game game;
    puzzle_start(puzzle, &game);
    game_play(&game, puzzle->line[0]);
    for (puzzle->moves = 1; puzzle->moves < longest; puzzle->moves += 2) {
        Point reply = find_reply(engine, puzzle, &game);
        Answers answers;
        if (reply == NO_POINT || game_play(&game, reply).legality != MOVE_LEGAL ||
            !find_answers(puzzle, &game, puzzle->task == TASK_RACE ? MOST_ANSWERS : 2, &answers))
            break;
        Point answer = answers.at[0];
        if (answers.count > 1)
            answer = puzzle->task == TASK_CAPTURE ? capturing_line(puzzle, &game).moves[0]
                                                  : winning_move(aim_of(puzzle), &game);
        if (!is_answer(&answers, answer))
            break;
        game_play(&game, answer);
        puzzle->line[puzzle->moves] = reply;
        puzzle->line[puzzle->moves + 1] = answer;
    }
    puzzle->motif = motif_of(puzzle);
}

bool settle_line(Puzzle *puzzle) {
    for (; puzzle->moves > 0; puzzle->moves -= 2) {
        if (puzzle_is_sound(puzzle)) {
            puzzle->motif = motif_of(puzzle);
            return true;
        }
    }
    return false;
}
