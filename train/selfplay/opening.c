/* The mix of openings, and what each kind does. */
#include "selfplay/opening.h"

#include "selfplay/chance.h"
#include "selfplay/seki.h"

typedef struct {
    float share;
    int smallest_board;
    float mean_length, longest; /* in moves for each point of the board */
    Sampling sampling;
    float even_share; /* of the games, that get an even komi */
} Style;

/* The usual opening takes whatever share the others leave. */
static const Style STYLES[OPENING_KINDS] = {
    [OPENING_USUAL] = {0, MIN_SIZE, 0.05f, 0.5f, {1.5f, 0}, 0.3f},
    [OPENING_WILD] = {0.16f, MIN_SIZE, 0.12f, 0.5f, {4, 0}, 0.7f},
    [OPENING_BEGINNER] = {0.10f, MIN_SIZE, 0.45f, 0.9f, {2.5f, 0.6f}, 0.8f},
    [OPENING_HANDICAP] = {0.06f, 5, 0.05f, 0.5f, {1.5f, 0}, 0.7f},
    [OPENING_SEKI] = {0.05f, SEKI_SMALLEST_BOARD, 0.05f, 0.5f, {1.5f, 0}, 0.9f},
};

OpeningKind opening_choose(int size, Random *random) {
    float lot = random_unit(random);
    for (OpeningKind kind = 0; kind < OPENING_KINDS; kind++) {
        lot -= STYLES[kind].share;
        if (lot < 0)
            return size >= STYLES[kind].smallest_board ? kind : OPENING_USUAL;
    }
    return OPENING_USUAL;
}

/* Anywhere from the third line inward, as a free handicap may be. */
static void scatter_handicap(int size, Random *random, uint8_t *stones) {
    for (int left = 2 + random_below(random, size / 3); left > 0; left--) {
        int row = 2 + random_below(random, size - 4), column = 2 + random_below(random, size - 4);
        stones[point_at(size, row, column)] = BLACK;
    }
}

static void remove_a_stone(int size, Random *random, uint8_t *stones) {
    int point = random_below(random, size * size);
    while (stones[point] == EMPTY)
        point = random_below(random, size * size);
    stones[point] = EMPTY;
}

/* Always a whole number and a half, so that no game is drawn. */
static int komi_halves_near(float komi, int size) {
    float limit = 0.6f * size * size;
    return 2 * (int)floorf(fminf(fmaxf(komi, -limit), limit)) + 1;
}

Opening opening_start(OpeningKind kind, int size, Random *random, Game *game) {
    uint8_t stones[MAX_POINTS] = {0};
    Colour to_move = BLACK;
    if (kind == OPENING_HANDICAP) {
        scatter_handicap(size, random, stones);
        to_move = WHITE;
    } else if (kind == OPENING_SEKI) {
        seki_draw(random_below(random, SEKI_SHAPES), size, random, stones);
        if (happens(random, 0.3f))
            remove_a_stone(size, random, stones);
        to_move = happens(random, 0.5f) ? BLACK : WHITE;
    }
    Board board;
    board_arrange(&board, size, stones);
    Rules rules = rules_default(size, 0);
    float spread = happens(random, 0.1f) ? (float)size : 1.3f;
    rules.komi_halves = komi_halves_near(6.5f + spread * draw_normal(random), size);
    game_init_from(game, &rules, &board, to_move);

    const Style *style = &STYLES[kind];
    float length = fminf(style->longest, style->mean_length * draw_exponential(random));
    return (Opening){.moves = (int)(length * size * size),
                     .sampling = style->sampling,
                     .evens_komi = happens(random, style->even_share)};
}

Point opening_move(const Game *game, const float *logits, Sampling sampling, Random *random) {
    Point last = game_recent_point(game, 0), chosen = PASS;
    float best = CLOSED;
    for (int point = 0; point < board_points(&game->board); point++) {
        if (!is_open(logits[point]))
            continue;
        float appeal = logits[point] / sampling.temperature + draw_gumbel(random);
        if (last >= 0)
            appeal -= sampling.nearness * point_distance(game->rules.size, last, point);
        if (appeal > best) {
            best = appeal;
            chosen = point;
        }
    }
    return chosen;
}

void opening_even_komi(Game *game, float lead, Random *random) {
    float fair = game->rules.komi_halves / 2.0f + colour_sign(game_to_move(game)) * lead;
    game->rules.komi_halves = komi_halves_near(fair + draw_normal(random), game->rules.size);
}
