#include "server/games/thinking.h"

#include <stdlib.h>

#include "engine/model.h"
#include "judge/status.h"
#include "play/marking.h"
#include "player/player.h"
#include "server/protocol/secret.h"

typedef struct {
    uv_work_t work;
    Game game;
    Event event;
    int rung;
    Job *job;
    void (*done)(Job *job, bool filled);
    bool filled;
} Task;

static bool add_marks(Record *record, const Game *game, const bool *dead, Event mark) {
    Point stones[MAX_POINTS];
    int count = marking_differences(game, dead, stones);
    for (int i = 0; i < count; i++) {
        mark.type = dead[stones[i]] ? EVENT_MARK_DEAD : EVENT_MARK_ALIVE;
        mark.value = stones[i];
        if (!record_add(record, mark))
            return false;
    }
    return true;
}

static bool adjudicate(Task *task, Evaluator *evaluator) {
    Status status;
    status_read(evaluator, &task->game, &status);
    return add_marks(&task->job->record, &task->game, status.dead, task->event);
}

static bool choose_move(Task *task, Evaluator *evaluator) {
    enum { MEGABYTES = 1 };
    Search *search = search_new(MEGABYTES, secret_random());
    Player *player = search ? player_new(search, secret_random()) : NULL;
    bool chosen = player;
    if (player)
        task->event.value =
            player_move(player, evaluator, &task->game, task->event.colour, (Strength){task->rung})
                .point;
    player_free(player);
    search_free(search);
    return chosen;
}

static void think(uv_work_t *work) {
    Task *task = work->data;
    Net *net = model_load_built_in(task->game.board.size, NULL);
    Evaluator *evaluator = net ? evaluator_new(net) : NULL;
    task->filled = evaluator &&
                   (task->event.type == EVENT_MOVE ? choose_move : adjudicate)(task, evaluator) &&
                   record_add(&task->job->record, task->event);
    evaluator_free(evaluator);
    net_free(net);
}

static void on_thought(uv_work_t *work, int status) {
    (void)status;
    Task *task = work->data;
    task->done(task->job, task->filled);
    free(task);
}

void think_to_fill_job(uv_loop_t *loop, Question question, Job *job,
                       void (*done)(Job *job, bool filled)) {
    Task *task = malloc(sizeof *task);
    if (!task) {
        done(job, false);
        return;
    }
    *task = (Task){{.data = task}, *question.game, question.event, question.rung, job, done};
    uv_queue_work(loop, &task->work, think, on_thought);
}
