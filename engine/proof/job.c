#include "proof/job.h"

#include "game/score.h"

enum {
    QUICK_PLIES = 16,
    FIRST_TURN = 1 << 16, /* nodes; most jobs end within it, and are never interrupted */
    TURN_GROWTH = 4,
    QUICK_SHARE = 16, /* each quick question gets one such part of the next turn */
};

int quick_score(const Board *board) {
    return score_of_win_at(board->geometry, board->ply + QUICK_PLIES);
}

static void prepare_task(ProofJob *job) {
    int quick = quick_score(&job->task.board);
    bool is_alone = job->is_settled[ASK_QUICK_WIN] && job->is_settled[ASK_QUICK_LOSS];
    uint64_t left = job->max_nodes - job->nodes;
    uint64_t turn = is_alone || left < job->turn ? left : job->turn;
    job->cessions = job->given;
    job->task.cessions = &job->cessions;
    job->task.max_nodes = job->ask == ASK_GOAL ? turn : (turn - 1) / QUICK_SHARE + 1;
    job->task.goal = job->ask == ASK_GOAL        ? (int)job->goal
                     : job->ask == ASK_QUICK_WIN ? quick
                                                 : 1 - quick;
}

void job_start(ProofJob *job, Task task) {
    *job = (ProofJob){task, .given = *task.cessions, .goal = task.goal,
                      .max_nodes = task.max_nodes ? task.max_nodes : UINT64_MAX};
    job->turn = job->max_nodes / 2 < FIRST_TURN ? job->max_nodes / 2 + 1 : FIRST_TURN;
    /* Near the end every win is quick, and a smaller game has no true distances. */
    job->is_settled[ASK_QUICK_WIN] = job->is_settled[ASK_QUICK_LOSS] =
        quick_score(&task.board) <= GOAL_WIN || has_cessions(task.cessions);
    prepare_task(job);
}

bool job_goes_on(ProofJob *job) {
    const Task *task = &job->task;
    job->nodes += task->nodes;
    job->is_settled[job->ask] = task->lower >= task->goal || task->upper < task->goal;
    job->verdict = task->lower >= (int)job->goal  ? VERDICT_YES
                   : task->upper < (int)job->goal ? VERDICT_NO
                                                  : VERDICT_OPEN;
    if (job->verdict != VERDICT_OPEN || job->nodes >= job->max_nodes ||
        (task->signals && atomic_load(&task->signals->stop)))
        return false;
    if (job->ask == ASK_GOAL) job->turn *= TURN_GROWTH;
    do job->ask = (job->ask + 1) % ASKS;
    while (job->is_settled[job->ask]);
    prepare_task(job);
    return true;
}

void job_solve(ProofJob *job, Engine *engine, Task task) {
    job_start(job, task);
    do engine_solve(engine, &job->task);
    while (job_goes_on(job));
}
