/* Runs the solver for a task. */
#ifndef SOLVER_TASKS_H
#define SOLVER_TASKS_H

#include "request/task.h"
#include "solver/worker.h"

void solver_run_task(Worker *worker, Task *task);

#endif
