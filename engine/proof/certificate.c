#include "proof/certificate.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"
#include "base/random.h"
#include "base/system.h"
#include "checker/checker.h"
#include "pairing/finder.h"
#include "proof/job.h"

enum { WAYS = 3, QUICK_WIN_NODES = 1 << 15 };

/* A copy of some of the checker's slots. */
typedef struct {
    Identity identities[WAYS];
    uint8_t empty_cells[WAYS]; /* the position with the fewest gives way */
} SlotGroup;

typedef struct {
    Tree *tree;
    Engine *engine;
    FILE *out;   /* NULL to count the jobs */
    Route route; /* to the position in hand */
    Player us;
    Goal goal;         /* ours */
    Cessions cessions; /* as the solver has them */
    Ceded ceded;       /* the same, as the checker has them */
    int job_ply;       /* at which the job in hand begins */
    int quick_win;     /* the score that we keep to, or 0 */
    SlotGroup *groups;
    size_t group_count;
    size_t next_slot; /* for the top of the tree, whose slots come after the groups' */
    JobChoice jobs;
    long long met, taken; /* the jobs so far, and those of them that are written out */
    JobListener *listener;
    Random random;
    Error *error;
} Certifier;

static void put(Certifier *writer, int character) {
    if (writer->out) putc_unlocked(character, writer->out);
}

static void put_number(Certifier *writer, size_t number) {
    if (number >= 10) put_number(writer, number / 10);
    put(writer, (int)('0' + number % 10));
}

static void put_slot(Certifier *writer, char sign, size_t slot) {
    put(writer, sign);
    put_number(writer, slot);
    put(writer, '\n');
}

static void put_spot(Certifier *writer, Spot spot) {
    put(writer, 'a' + spot.column);
    put_number(writer, spot.row + 1);
}

static void put_pairing(Certifier *writer, const Pairing *pairing) {
    put(writer, '[');
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        if (pair > pairing->pairs) put(writer, ' ');
        put_spot(writer, pair->first);
        put(writer, pair->is_claim ? '<' : '~');
        put_spot(writer, pair->second);
    }
    put(writer, ']');
    put(writer, '\n');
}

typedef bool Part(Certifier *writer);

static bool write_after(Certifier *writer, Move move, Part *write) {
    Board *board = &writer->route.board;
    if (board_side_to_move(board) == writer->us) put(writer, 'a' + move);
    route_play(&writer->route, move);
    bool ok = board->result != RESULT_NONE || write(writer);
    route_undo(&writer->route);
    return ok;
}

static bool can_play(const Certifier *writer, Move move) {
    return ceded_allows(&writer->ceded, &writer->route.board, move);
}

static bool write_every_move(Certifier *writer, size_t slot, Part *write) {
    put_slot(writer, '*', slot);
    for (Move move = 0; move < writer->route.board.geometry.width; move++)
        if (can_play(writer, move) && !write_after(writer, move, write)) return false;
    return !writer->out || !ferror(writer->out) ||
           error_set(writer->error, "cannot write the certificate: %s", strerror(errno));
}

static bool write_win_at_once(Certifier *writer) {
    const Board *board = &writer->route.board;
    for (Move move = 0; move < board->geometry.width; move++)
        if (can_play(writer, move) &&
            board_completes_line(board, writer->us, move, board->heights[move])) {
            put(writer, 'a' + move);
            return true;
        }
    return false;
}

/* Within a job */

static size_t group_of(const Certifier *writer, Identity identity) {
    Random mixer = {identity.high ^ identity.ceded << 16};
    mixer.state = random_next(&mixer) ^ identity.low;
    return random_below(&mixer, writer->group_count);
}

static bool find_slot(const Certifier *writer, Identity identity, size_t *slot) {
    size_t index = group_of(writer, identity);
    for (*slot = index * WAYS; *slot < (index + 1) * WAYS; ++*slot)
        if (identity_compare(writer->groups[index].identities[*slot % WAYS], identity) == 0)
            return true;
    return false;
}

static bool write_our_turn(Certifier *writer);

static bool write_their_turn(Certifier *writer) {
    const Board *board = &writer->route.board;
    Identity identity = identity_of(board, &writer->ceded);
    size_t slot;
    if (find_slot(writer, identity, &slot)) {
        put_slot(writer, '=', slot);
        return true;
    }
    Pairing pairing;
    if (pairing_find(board, &writer->ceded, writer->goal == GOAL_WIN, &pairing)) {
        put_pairing(writer, &pairing);
        return true;
    }
    size_t index = group_of(writer, identity), way = 0;
    SlotGroup *group = &writer->groups[index];
    for (size_t i = 1; i < WAYS; i++)
        if (group->empty_cells[i] < group->empty_cells[way]) way = i;
    group->empty_cells[way] = geometry_cells(board->geometry) - board->ply;
    if (!write_every_move(writer, index * WAYS + way, write_our_turn)) return false;
    group->identities[way] = identity;
    return true;
}

/* A move into a position that is already checked is the shortest proof of all. */
static bool write_transposition(Certifier *writer) {
    Board *board = &writer->route.board;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!can_play(writer, move)) continue;
        size_t slot;
        board_play(board, move);
        bool found = find_slot(writer, identity_of(board, &writer->ceded), &slot);
        board_undo(board, move);
        if (!found) continue;
        put(writer, 'a' + move);
        put_slot(writer, '=', slot);
        return true;
    }
    return false;
}

/* Writes those of our cessions that are new, then the move if there is one, and then the rest. */
static bool write_ceding(Certifier *writer, const Cessions *wanted, Move move, Part *write) {
    Cessions cessions = writer->cessions;
    Ceded ceded = writer->ceded;
    Geometry geometry = writer->route.board.geometry;
    writer->cessions = *wanted;
    for (int column = 0; column < geometry.width; column++) {
        Cession cession = wanted->of[column];
        if (!cession.end || ceded.rows[column]) continue;
        writer->ceded.rows[column] = geometry.height - cession.base;
        put(writer, '+');
        put_spot(writer, (Spot){column, cession.base});
    }
    bool ok = move == NO_MOVE ? write(writer) : write_after(writer, move, write);
    writer->cessions = cessions;
    writer->ceded = ceded;
    return ok;
}

/* Leaves a move that reaches our goal in the job, if there is one. A quick
 * win has the shortest strategy, so each job begins by looking for one, and then keeps to it. */
static bool find_move(Certifier *writer, ProofJob *job) {
    const Board *board = &writer->route.board;
    Task task = {.board = *board, .has_goal = true, .goal = writer->quick_win};
    job->cessions = writer->cessions;
    if (!task.goal && board->ply <= writer->job_ply + 1 && !has_cessions(&writer->cessions)) {
        task.goal = quick_score(board);
        task.max_nodes = QUICK_WIN_NODES;
    }
    if (task.goal > GOAL_WIN) {
        job->task = task;
        engine_solve(writer->engine, &job->task);
        if (job->task.lower >= task.goal) return true;
    }
    task.goal = writer->cessions.has_wall ? GOAL_HOLD : writer->goal;
    task.max_nodes = 0;
    task.cessions = &writer->cessions;
    job_solve(job, writer->engine, task);
    return job->verdict == VERDICT_YES;
}

static bool write_our_turn(Certifier *writer) {
    if (write_win_at_once(writer) || write_transposition(writer)) return true;
    ProofJob job;
    if (!find_move(writer, &job))
        return error_set(writer->error, "a job's answer is wrong: it fails after the moves %s",
                         writer->route.moves);
    int quick_win = writer->quick_win;
    writer->quick_win = job.task.goal > GOAL_WIN ? job.task.goal : 0;
    bool ok = write_ceding(writer, &job.cessions, job.task.move, write_their_turn);
    writer->quick_win = quick_win;
    return ok;
}

/* The top of the tree */

/* Each job of the shard has the same chance, and exactly as many are taken as are wanted. */
static bool is_taken(Certifier *writer) {
    const JobChoice *jobs = &writer->jobs;
    long long job = writer->met++, lacking = jobs->wanted - writer->taken;
    if (job < jobs->begin || !lacking) return false;
    if ((long long)random_below(&writer->random, jobs->end - job) >= lacking) return false;
    writer->listener(writer->taken, (double)writer->taken / (double)jobs->wanted);
    writer->taken++;
    return true;
}

static bool write_top(Certifier *writer);

/* Takes a step that reaches our goal, in a place that its branches have settled. */
static bool write_proven_step(Certifier *writer, const TreeNode *node, const Place *place) {
    const Branch *branch = node->branches;
    while (branch_verdict(branch, writer->goal) != VERDICT_YES) branch = branch->next_of_parent;
    Step step = branch_step(branch, place);
    if (!is_cession(step)) return write_after(writer, step.column, write_top);
    Place smaller = *place;
    place_take(&smaller, step);
    return write_ceding(writer, &smaller.cessions, NO_MOVE, write_top);
}

static bool write_top(Certifier *writer) {
    bool is_ours = board_side_to_move(&writer->route.board) == writer->us;
    if (is_ours && write_win_at_once(writer)) return true;
    Place place = place_at(&writer->route);
    place.cessions = writer->cessions;
    if (has_cessions(&place.cessions)) {
        place.ceder = writer->us;
        place.cessions.are_opponents = !is_ours;
    }
    TreeNode *node = tree_node(writer->tree, &place);
    TreeQuestion *question = &node->goals[is_ours ? writer->goal : goal_of_reply(writer->goal)];
    bool is_new = tree_visit(writer->tree, question);
    if (question->is_answered) {
        if (is_new) question->note = is_taken(writer);
        writer->job_ply = node->ply;
        if (question->note) return is_ours ? write_our_turn(writer) : write_their_turn(writer);
        put(writer, '?');
        return true;
    }
    if (is_ours) return write_proven_step(writer, node, &place);
    if (is_new) return write_every_move(writer, question->note = writer->next_slot++, write_top);
    put_slot(writer, '=', question->note);
    return true;
}

static bool write_strategy(Certifier *writer, Player us) {
    size_t bytes = writer->group_count * sizeof(SlotGroup);
    writer->groups = pages_allocate(bytes);
    if (!writer->groups)
        return error_set(writer->error, "not enough memory to merge transpositions");
    writer->us = us;
    writer->next_slot = writer->group_count * WAYS;
    tree_start_walk(writer->tree);
    bool ok = writer->route.board.result != RESULT_NONE || write_top(writer);
    put(writer, '\n');
    pages_free(writer->groups, bytes);
    return ok;
}

static bool write_strategies(Certifier *writer, Result result) {
    writer->goal = result == RESULT_DRAW ? GOAL_HOLD : GOAL_WIN;
    return (result == RESULT_SECOND_WINS || write_strategy(writer, PLAYER_FIRST)) &&
           (result == RESULT_FIRST_WINS || write_strategy(writer, PLAYER_SECOND));
}

JobChoice certificate_choose_jobs(LongProof *proof, const Effort *effort) {
    Error error;
    Certifier writer = {
        .tree = &proof->tree, .route = proof->folder.root, .group_count = 1, .error = &error};
    if (!write_strategies(&writer, tree_result(&proof->tree))) system_fail("%s", error.text);
    JobChoice jobs = {.all = writer.met};
    jobs.begin = shard_begin(effort->shard, jobs.all);
    jobs.end = shard_end(effort->shard, jobs.all);
    jobs.wanted = jobs.end - jobs.begin;
    if (effort->sample >= 0 && effort->sample < jobs.wanted) jobs.wanted = effort->sample;
    return jobs;
}

bool certificate_write(LongProof *proof, Engine *engine, const Effort *effort, size_t memory,
                       FILE *out, Error *error) {
    double groups = fmin(proof->total.nodes / 4, (double)memory / sizeof(SlotGroup));
    Certifier writer = {.tree = &proof->tree,
                        .engine = engine,
                        .out = out,
                        .route = proof->folder.root,
                        .group_count = 1 + (size_t)fmin(groups, MAX_SLOTS / (WAYS + 1.0)),
                        .jobs = certificate_choose_jobs(proof, effort),
                        .listener = effort->listener,
                        .random = {effort->seed},
                        .error = error};
    char subject[SUBJECT_SIZE];
    subject_format(&proof->folder.root, subject);
    fprintf(out, CERTIFICATE_TITLE "\n%s\nresult %s slots %zu\n", subject,
            RESULT_WORDS[tree_result(&proof->tree)], writer.group_count * WAYS + proof->tree.size);
    if (!write_strategies(&writer, tree_result(&proof->tree))) return false;
    effort->listener(writer.jobs.wanted, 1);
    fputs(".\n", out);
    return fflush(out) == 0 ||
           error_set(error, "cannot write the certificate: %s", strerror(errno));
}
