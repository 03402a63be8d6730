#include "review/review.h"

#include <math.h>
#include <stdlib.h>

#include "review/fate.h"
#include "review/line.h"
#include "review/position.h"
#include "review/variation.h"
#include "sgf/info.h"
#include "sgf/replay.h"

/* The last pass's visits on 9x9. Larger and tiny boards get as many as take the same time. */
enum { VISITS_9X9 = 240, LEAST_VISITS = 64 };

/* Each pass has this part of the last one's visits. */
static const int PASS_DIVISOR[REVIEW_PASSES] = {64, 7, 1};

/* On a board this small the network is untrained, and a first look says little of the lead. The
 * last pass searches a position again, up to this many times, while the lead keeps moving. */
enum { TINY_SIZE = 6, MOST_RETRIES = 3 };

struct Review {
    const SgfNode *root;
    int size, moves, first, visits;
    bool is_cut_short;
    int pass, number;    /* what is due */
    int retries;         /* of that position */
    const SgfNode *node; /* the last that `replayed` has seen */
    SgfPosition replayed;
    /* A step's position is the one in which the next move was played, or the game's last. */
    ReviewPosition position, previous;
    bool follows; /* `position` comes from `previous` by one legal move and nothing else */
    ReviewStep steps[];
};

/* Replays the next move, and stands just before it. */
static void reach_next_move(Review *review) {
    int played = review->number + 1;
    while (sgf_move_number(&review->replayed) < played) {
        review->node = review->node->child;
        sgf_step(review->node, &review->replayed, NULL);
    }
    Game before = review->replayed.game;
    Move move = review->steps[played].move = before.moves[before.move_count - 1];
    game_undo(&before);
    review_position_init(&review->position, &before, move.colour,
                         dead_stones_were_agreed(review->root));
    review->position.ended = END_NONE; /* whatever the rules say, play went on */
}

static bool reach_end(Review *review) {
    if (!review->is_cut_short && !sgf_replay_to_end(review->root, &review->replayed, NULL))
        return false;
    review_position_init(&review->position, &review->replayed.game, review->replayed.to_move,
                         dead_stones_were_agreed(review->root));
    return true;
}

static bool leads_to(const Game *before, Move move, const Board *after) {
    if (game_check(before, move.colour, move.point).legality != MOVE_LEGAL)
        return false;
    return after->hash == (move.point == PASS
                               ? before->board.hash
                               : board_hash_after(&before->board, move.colour, move.point));
}

/* Sets up the position that is due. The positions of a pass come in order. */
static bool reach_position(Review *review) {
    ReviewPosition *position = &review->position;
    review->previous = *position;
    if (review->number < review->moves)
        reach_next_move(review);
    else if (!reach_end(review))
        return false;
    review->follows =
        review->number > review->first &&
        leads_to(&review->previous.game, review->steps[review->number].move, &position->game.board);
    return true;
}

static bool start_pass(Review *review) {
    review->number = review->first;
    review->node = review->root;
    return sgf_replay(review->root, &review->replayed, NULL) && reach_position(review);
}

static int usual_visits(int size) {
    int visits = size > 9 || size <= TINY_SIZE ? VISITS_9X9 * 9 * 9 / (size * size) : VISITS_9X9;
    return visits > LEAST_VISITS ? visits : LEAST_VISITS;
}

Review *review_new(const SgfNode *root, ReviewSettings settings) {
    SgfInfo info;
    sgf_info(root, &info);
    int size = info.rules.size, played = line_count_moves(root, size);
    int moves = played < REVIEW_MAX_MOVES ? played : REVIEW_MAX_MOVES;
    Review *review = calloc(1, sizeof *review + (moves + 1) * sizeof(ReviewStep));
    if (!review)
        return NULL;
    review->root = root;
    review->size = size;
    review->moves = moves;
    review->is_cut_short = moves < played;
    review->first = settings.last_only && moves > 0 ? moves - 1 : 0;
    review->visits = settings.visits > 0 ? settings.visits : usual_visits(size);
    if (start_pass(review))
        return review;
    free(review);
    return NULL;
}

void review_free(Review *review) {
    free(review);
}

static int pass_visits(const Review *review, int pass) {
    return 1 + (review->visits - 1) / PASS_DIVISOR[pass];
}

int review_turn(Review *review, Search *search) {
    if (review->position.ended != END_NONE)
        return 0;
    search_start_agreed(search, &review->position.game, review->position.to_move);
    return pass_visits(review, review->pass);
}

static void explain(const Game *before, Evaluator *evaluator, ReviewStep *step) {
    Move move = step->move;
    Mistake mistake = {move.point, step->better.at[0],
                       step->best.length > 0 ? step->best.at[0] : NO_POINT, step->loss};
    step->fault = reason_for_mistake(evaluator, before, move.colour, &mistake);
    if (step->fault.code == REASON_LOSES && step->grade >= GRADE_MISTAKE)
        explain_by_fate(&before->board, step - 1, step);
    step->merit = reason_for_move(evaluator, before, move.colour, mistake.better);
    step->has_merit = step->merit.code != REASON_GAINS && step->merit.code != REASON_GAINS_LITTLE;
    step->explained = true;
}

static void judge(const ReviewStep *before, ReviewStep *step) {
    bool is_best = before->best.at[0] == step->move.point;
    float loss = (float)colour_sign(step->move.colour) * (before->lead - step->lead);
    step->loss = is_best ? 0 : roundf(10 * fmaxf(loss, 0)) / 10;
    step->grade = is_best ? GRADE_BEST : GRADE_GOOD;
    for (Grade grade = GRADE_INACCURACY; grade < GRADES; grade++)
        if (step->loss >= grade_threshold(grade))
            step->grade = grade;
    step->better = step->grade >= GRADE_INACCURACY ? before->best : (Line){0};
    step->explained = step->has_merit = false;
}

/* Without the memory to go on, the review ends with what it has. */
static void move_on(Review *review) {
    bool reached = true;
    review->retries = 0;
    if (review->number++ < review->moves)
        reached = reach_position(review);
    else if (++review->pass < REVIEW_PASSES)
        reached = start_pass(review);
    if (!reached)
        review->pass = REVIEW_PASSES;
}

static bool tries_again(Review *review, Search *search) {
    return review->size <= TINY_SIZE && review->pass == REVIEW_PASSES - 1 &&
           review->position.ended == END_NONE && review->retries++ < MOST_RETRIES &&
           search_start_closer(search);
}

int review_absorb(Review *review, Search *search, Evaluator *evaluator) {
    int number = review->number;
    ReviewStep *step = &review->steps[number];
    if (tries_again(review, search))
        return number;
    if (number > 0)
        step->lead = step[-1].lead;
    review_position_read(&review->position, search, step);
    /* On a large board the first pass is good for a graph, but too rough for grades. */
    if (review->follows && (review->pass > 0 || review->size <= 9)) {
        judge(step - 1, step);
        if (step->grade >= GRADE_INACCURACY && review->pass > 0)
            explain(&review->previous.game, evaluator, step);
    }
    move_on(review);
    return number;
}

bool review_is_done(const Review *review) {
    return review->pass == REVIEW_PASSES;
}

bool review_is_explained(const Review *review) {
    return review->pass > 1;
}

float review_progress(const Review *review) {
    float share =
        (float)(review->number - review->first) / (float)(review->moves + 1 - review->first);
    float done = 0, all = 0;
    for (int pass = 0; pass < REVIEW_PASSES; pass++) {
        float visits = (float)pass_visits(review, pass);
        all += visits;
        done += pass < review->pass ? visits : pass == review->pass ? share * visits : 0;
    }
    return done / all;
}

const SgfNode *review_root(const Review *review) {
    return review->root;
}

int review_size(const Review *review) {
    return review->size;
}

int review_moves(const Review *review) {
    return review->moves;
}

const ReviewStep *review_step(const Review *review, int number) {
    return &review->steps[number];
}

float grade_threshold(Grade grade) {
    static const float LEAST[GRADES] = {
        [GRADE_INACCURACY] = 1.5f, [GRADE_MISTAKE] = 3, [GRADE_BLUNDER] = 8};
    return LEAST[grade];
}

const char *grade_name(Grade grade) {
    static const char *const NAMES[GRADES] = {NULL,         "best",    "good",
                                              "inaccuracy", "mistake", "blunder"};
    return NAMES[grade];
}
