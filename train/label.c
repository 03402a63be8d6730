/* label TEACHER SEED SIZE...: plays games without a search, and writes what the teacher network
 * says of their positions, until nobody reads. Each size gets half the games of the one before.
 *
 * The output is native floats: for each position its board's size, then an example as in
 * selfplay/journal.h, with the planes of net_input_add_reading and no reply. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "engine/model.h"
#include "search/expansion.h"
#include "selfplay/chance.h"
#include "selfplay/journal.h"
#include "selfplay/opening.h"

typedef struct {
    Evaluator *teacher;
    Evaluator *pupil; /* the built-in network: its moves cost less, and err as its own games do */
    Random random;
    Game game;
    Opening opening;
    Sampling manner[COLOURS];
    float labelled_share;
    float black_area_lead; /* as the teacher last saw it */
} Classroom;

static void start_game(Classroom *room, int size) {
    static const Sampling SHARP = {0.6f}, PLAIN = {1}, BEGINNER = {1.8f, 0.3f};
    Random *random = &room->random;
    room->opening = opening_start(opening_choose(size, random), size, random, &room->game);
    if (handicap_limit(size) > 0 && happens(random, 0.12f)) {
        Rules rules = rules_default(size, 2 + random_below(random, handicap_limit(size) - 1));
        game_init(&room->game, &rules);
    }
    room->opening.moves /= 2;
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        room->manner[colour] = happens(random, 0.15f)  ? BEGINNER
                               : happens(random, 0.5f) ? PLAIN
                                                       : SHARP;
    room->labelled_share = happens(random, 0.35f) ? 1 : 0.4f;
    room->black_area_lead = 7;
}

/* The game's own komi teaches lopsided scores, and a fair one the chance to win. */
static float choose_komi(Classroom *room, float own) {
    Random *random = &room->random;
    const Board *board = &room->game.board;
    if (happens(random, 0.55f))
        return own;
    float limit = 0.3f * (float)board_points(board);
    float fair = room->black_area_lead + draw_normal(random) * (float)board->size / 4;
    return floorf(fminf(fmaxf(fair, -limit), limit)) + (happens(random, 0.85f) ? 0.5f : 0);
}

static bool write_example(const Position *position, const Evaluation *evaluation) {
    size_t points = board_points(&position->board);
    NetInput input;
    net_input_encode(&input, position);
    net_input_add_reading(&input, position);
    Priors priors;
    priors_from_policy(&priors, evaluation, position, 1);

    float row[1 + 4 * MAX_POINTS + 2 + EXAMPLE_EXTRAS] = {(float)input.size};
    float *planes = row + 1, *policy = planes + points, *owners = policy + 2 * (points + 1);
    for (size_t point = 0; point < points; point++) {
        planes[point] = input.planes[point];
        policy[point] = priors.point[point];
        owners[point] = evaluation->ownership[point];
    }
    policy[points] = priors.pass;
    owners[points + EXAMPLE_KOMI] = input.komi;
    owners[points + EXAMPLE_WIN] = 2 * evaluation->win - 1;
    owners[points + EXAMPLE_LEAD] = evaluation->lead;
    return fwrite(row, sizeof *row * (1 + example_length((int)points)), 1, stdout) == 1;
}

static Point choose_move(Classroom *room, const Position *position, Evaluation *evaluation) {
    bool wants_to_pass = true;
    for (int point = 0; point < board_points(&position->board); point++) {
        if (!position_is_legal(position, (Point)point))
            evaluation->logits[point] = CLOSED;
        wants_to_pass &= evaluation->logits[point] < evaluation->pass_logit;
    }
    /* People also pass too soon. */
    if (wants_to_pass || (position->passes == 0 && happens(&room->random, 0.004f)))
        return PASS;
    bool is_opening = room->game.move_count < room->opening.moves;
    return opening_move(&room->game, evaluation->logits,
                        is_opening ? room->opening.sampling : room->manner[position->to_move],
                        &room->random);
}

/* False once the output is closed. */
static bool play_game(Classroom *room, int size) {
    Game *game = &room->game;
    start_game(room, size);
    while (game_phase(game) == PHASE_PLAYING && game->move_count < size * size * 5 / 4) {
        Position position;
        Evaluation evaluation;
        position_init(&position, game, game_to_move(game));
        bool is_late = game->move_count > size * size * 3 / 4; /* and so mostly dull */
        bool labels = happens(&room->random, room->labelled_share * (is_late ? 0.5f : 1));
        position.komi = choose_komi(room, position.komi);
        evaluator_run(labels ? room->teacher : room->pupil, &position,
                      random_below(&room->random, SYMMETRIES), &evaluation);
        if (labels && !write_example(&position, &evaluation))
            return false;
        if (labels)
            room->black_area_lead =
                (float)colour_sign(position.to_move) * evaluation.lead + position.komi;
        game_play(game, choose_move(room, &position, &evaluation));
    }
    return true;
}

static int fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    static Classroom room;
    int sizes[MAX_SIZE], count = argc - 3;
    bool understood = count > 0 && count < MAX_SIZE && text_to_uint64(argv[2], &room.random.state);
    for (int i = 0; understood && i < count; i++)
        understood =
            text_to_int(argv[3 + i], &sizes[i]) && sizes[i] >= MIN_SIZE && sizes[i] <= MAX_SIZE;
    if (!understood)
        return fail("usage: label TEACHER SEED SIZE...");
    Error error = {"out of memory"};
    Net *teacher = model_load(argv[1], &error);
    Net *pupil = teacher ? model_load_built_in(sizes[0], &error) : NULL;
    room.teacher = pupil ? evaluator_new(teacher) : NULL;
    room.pupil = pupil ? evaluator_new(pupil) : NULL;
    if (!room.teacher || !room.pupil)
        return fail(error.text);
    int board = 0;
    do {
        for (board = 0; happens(&room.random, 0.5f);)
            board = (board + 1) % count;
    } while (play_game(&room, sizes[board]));
    return EXIT_SUCCESS;
}
