#include "server/games/referee.h"

#include <stdlib.h>

#include "engine/model.h"
#include "judge/status.h"
#include "play/marking.h"

typedef struct {
    uv_work_t work;
    Game game;
    Event ruling;
    Job *job;
    void (*done)(Job *job, bool filled);
    bool filled;
} Adjudication;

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

static void adjudicate(uv_work_t *work) {
    Adjudication *task = work->data;
    Net *net = model_load_built_in(task->game.board.size, NULL);
    Evaluator *evaluator = net ? evaluator_new(net) : NULL;
    if (evaluator) {
        Status status;
        status_read(evaluator, &task->game, &status);
        task->filled = add_marks(&task->job->record, &task->game, status.dead, task->ruling) &&
                       record_add(&task->job->record, task->ruling);
    }
    evaluator_free(evaluator);
    net_free(net);
}

static void on_adjudicated(uv_work_t *work, int status) {
    (void)status;
    Adjudication *task = work->data;
    task->done(task->job, task->filled);
    free(task);
}

void referee_fill_job(uv_loop_t *loop, const Game *game, Event ruling, Job *job,
                      void (*done)(Job *job, bool filled)) {
    Adjudication *task = malloc(sizeof *task);
    if (!task) {
        done(job, false);
        return;
    }
    *task = (Adjudication){{.data = task}, *game, ruling, job, done};
    uv_queue_work(loop, &task->work, adjudicate, on_adjudicated);
}
