#include "jobs/book_grower.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "book/repertoire_draft.h"
#include "game/swap.h"

/* The cost of a line, in centipawns, says how unlikely it is to be played. */
enum {
    PLY_COST = 10,
    OWN_LOSS_COST = 4, /* for each centipawn that the book's own side gives away */
    OPENING_COST = 25, /* for each disc of an opening under the swap rule, past the first */
    UNREACHED = 1 << 24,
    HOPELESS = 400,   /* a lead that needs no book */
    ROUND_SHARE = 32, /* a round adds one such part to the book */
    LEAST_ROUND = 4,
};

/* What the growth knows of an entry, besides the entry itself. */
typedef struct {
    Score deviation;     /* SCORE_NONE until it has been searched */
    Move deviation_move; /* like the entry's, in the position that the key numbers */
    double nodes, nodes_below;
    int parents;
    int costs[2]; /* of the cheapest line to it, if the book plays the first or the second colour */
} Bud;

typedef struct {
    int cost;
    size_t index;
} BudRank;

typedef struct {
    Engine *engine;
    RepertoireDraft draft;
    GrowthOrder order;
    ProgressListener *progress;
    Bud *buds; /* by the index of the entry */
    BudRank *ranks;
    size_t room;
    Error *error;
} Grower;

/* The moves of a position that stay in the book. */
typedef struct {
    Board board;
    long children[MAX_SIDE]; /* -1 for the others */
    MoveSet outside;
} Branching;

static size_t size_of_book(const Grower *grower) { return grower->draft.keys.count; }

static Score score_at(const Grower *grower, size_t index) {
    const BookEntry *entry = &grower->draft.entries[index];
    return (Score){entry->kind, entry->score};
}

static void make_room(Grower *grower) {
    if (size_of_book(grower) < grower->room) return;
    size_t room = 2 * size_of_book(grower) + 1;
    Bud *buds = realloc(grower->buds, room * sizeof *buds);
    BudRank *ranks = realloc(grower->ranks, room * sizeof *ranks);
    if (!buds || !ranks) system_fail("out of memory");
    memset(buds + grower->room, 0, (room - grower->room) * sizeof *buds);
    grower->buds = buds;
    grower->ranks = ranks;
    grower->room = room;
}

static Branching branching_at(const Grower *grower, size_t index) {
    Branching branching = {.outside = 0};
    Board *board = &branching.board;
    key_to_board(grower->draft.entries[index].key, grower->draft.geometry, board);
    for (Move move = 0; move < board->geometry.width; move++) {
        branching.children[move] = -1;
        if (!board_can_play(board, move)) continue;
        board_play(board, move);
        branching.children[move] = repertoire_index(&grower->draft, board);
        board_undo(board, move);
        branching.outside |= (MoveSet)(branching.children[move] < 0) << move;
    }
    return branching;
}

static bool has_deviation(const Bud *bud, const Branching *branching) {
    return bud->deviation.kind && branching->outside >> bud->deviation_move & 1;
}

static void find_deviation(Grower *grower, size_t index) {
    Branching branching = branching_at(grower, index);
    if (!branching.outside) return;
    Limits limits = {.nodes = grower->order.nodes, .moves = branching.outside};
    Report report = engine_search(grower->engine, &branching.board, &limits, NULL, (Listener){0});
    Bud *bud = &grower->buds[index];
    bud->deviation = score_without_distance(report.score);
    bud->deviation_move = report.variation[0];
    bud->nodes += (double)report.nodes;
}

/* A proof stands for good. Without a deviation, as after a restart, an entry that leaves the book
 * is its own. */
static void back_up(Grower *grower, size_t index) {
    BookEntry *entry = &grower->draft.entries[index];
    Bud *bud = &grower->buds[index];
    Branching branching = branching_at(grower, index);
    if (!bud->deviation.kind && entry->kind && branching.outside >> entry->move & 1) {
        bud->deviation = score_at(grower, index);
        bud->deviation_move = entry->move;
        bud->nodes = exp2(entry->effort);
    }
    bool deviates = has_deviation(bud, &branching);
    Score best = deviates ? bud->deviation : (Score){SCORE_NONE, 0};
    Move best_move = bud->deviation_move;
    bool is_all_proven = !branching.outside || score_is_proven(best);
    bud->nodes_below = bud->nodes;
    for (Move move = 0; move < branching.board.geometry.width; move++) {
        long child = branching.children[move];
        if (child < 0) continue;
        Score score = score_negated(score_at(grower, child));
        is_all_proven &= score_is_proven(score);
        bud->nodes_below += grower->buds[child].nodes_below / fmax(grower->buds[child].parents, 1);
        if (best.kind && score_order(score) <= score_order(best)) continue;
        best = score;
        best_move = move;
    }
    if (entry->kind > SCORE_ESTIMATE || !best.kind) return;
    if (score_is_proven(best) && best.value <= 0 && !is_all_proven)
        best = (Score){SCORE_ESTIMATE, best.value * HOPELESS};
    int effort = (int)log2(fmax(bud->nodes_below, exp2(entry->effort)));
    *entry = (BookEntry){entry->key, best.value, best_move, best.kind, effort};
}

static bool add_position(Grower *grower, const Board *board) {
    if (repertoire_index(&grower->draft, board) >= 0) return true;
    size_t index = size_of_book(grower);
    if (!repertoire_put(&grower->draft, board, (BookEntry){0}, grower->error)) return false;
    make_room(grower);
    find_deviation(grower, index);
    back_up(grower, index);
    if (index < (size_t)grower->order.positions)
        grower->progress("position", index + 1, grower->order.positions);
    return true;
}

/* The swap rule can lead to any of these. */
static bool add_all_openings(Grower *grower, Board *board) {
    for (Move move = 0; board->ply < MAX_SWAP_AFTER && move < board->geometry.width; move++) {
        board_play(board, move);
        if (!add_all_openings(grower, board)) return false;
        board_undo(board, move);
    }
    return add_position(grower, board);
}

static int cost_of_step(const Bud *bud, int colour, int ply, int loss) {
    return bud->costs[colour] + PLY_COST +
           (loss > 0 ? loss : 0) * (ply % 2 == colour ? OWN_LOSS_COST : 1);
}

/* Passes the costs of a position on to its children, and returns that of its deviation. */
static int pass_costs(Grower *grower, size_t index) {
    Bud *bud = &grower->buds[index];
    Branching branching = branching_at(grower, index);
    Score score = score_at(grower, index);
    int ply = branching.board.ply, own = score_order(score), cost = UNREACHED;
    bool deviates = has_deviation(bud, &branching);
    for (int colour = 0; colour < 2; colour++) {
        int as_opening = ply ? abs(own) + PLY_COST + (ply - 1) * OPENING_COST : 0;
        if (swap_is_rule(ply) && as_opening < bud->costs[colour]) bud->costs[colour] = as_opening;
        for (Move move = 0; move < branching.board.geometry.width; move++) {
            if (branching.children[move] < 0) continue;
            Bud *child = &grower->buds[branching.children[move]];
            int loss = own + score_order(score_at(grower, branching.children[move]));
            int step = cost_of_step(bud, colour, ply, loss);
            if (step < child->costs[colour]) child->costs[colour] = step;
            child->parents += colour;
        }
        /* A deviation that has since come into the book still bounds the next. */
        int step = cost_of_step(bud, colour, ply,
                                bud->deviation.kind ? own - score_order(bud->deviation) : 0);
        if (step < cost) cost = step;
    }
    bool is_settled = score_is_proven(score) || !branching.outside ||
                      (deviates && (abs(score_order(bud->deviation)) > HOPELESS ||
                                    score_is_proven(bud->deviation) || ply == MAX_BOOK_PLIES));
    return is_settled ? UNREACHED : cost;
}

static int compare_ranks(const void *one, const void *other) {
    const BudRank *a = one, *b = other;
    return a->cost != b->cost ? a->cost - b->cost : a->index < b->index ? -1 : 1;
}

/* Brings all scores up to date, and ranks the deviations from the cheapest on. */
static void survey(Grower *grower) {
    size_t count = size_of_book(grower);
    BudRank *ranks = grower->ranks;
    for (size_t i = 0; i < count; i++) ranks[i] = (BudRank){branching_at(grower, i).board.ply, i};
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    for (size_t i = count; i--;) back_up(grower, ranks[i].index);
    for (Bud *bud = grower->buds; bud < grower->buds + count; bud++) {
        bud->costs[0] = bud->costs[1] = UNREACHED;
        bud->parents = 0;
    }
    for (size_t i = 0; i < count; i++) ranks[i].cost = pass_costs(grower, ranks[i].index);
    qsort(ranks, count, sizeof *ranks, compare_ranks);
}

static bool expand(Grower *grower, size_t index) {
    Branching branching = branching_at(grower, index);
    if (has_deviation(&grower->buds[index], &branching)) {
        board_play(&branching.board, grower->buds[index].deviation_move);
        if (!add_position(grower, &branching.board)) return false;
    }
    find_deviation(grower, index);
    return true;
}

static bool grow(Grower *grower) {
    Board empty;
    board_init(&empty, grower->draft.geometry);
    make_room(grower);
    grower->progress("position", 0, grower->order.positions);
    if (!add_all_openings(grower, &empty)) return false;
    for (size_t wanted = grower->order.positions;;) {
        survey(grower);
        if (!repertoire_save(&grower->draft, grower->error)) return false;
        if (size_of_book(grower) >= wanted || grower->ranks->cost >= UNREACHED) break;
        size_t count = LEAST_ROUND + size_of_book(grower) / ROUND_SHARE;
        for (size_t i = 0; i < count && grower->ranks[i].cost < UNREACHED; i++)
            if (size_of_book(grower) < wanted && !expand(grower, grower->ranks[i].index))
                return false;
    }
    grower->progress("position", grower->order.positions, grower->order.positions);
    return true;
}

bool book_grow(Engine *engine, const char *path, GrowthOrder order, ProgressListener *progress,
               Error *error) {
    Grower grower = {engine, .order = order, progress, .error = error};
    bool ok = repertoire_open(&grower.draft, path, order.geometry, error) && grow(&grower);
    repertoire_destroy(&grower.draft);
    free(grower.buds);
    free(grower.ranks);
    return ok;
}
