/* The proof search: a null-window negamax that handles all children of a node at once. */
#include <assert.h>

#include "game/geometry.h"
#include "solver/family.h"
#include "solver/strategies.h"

enum {
    /* With at most this many plies to decide, results go to the thread's own small table. */
    RECENT_HORIZON = 16,
    /* Threads share out this many plies. Deeper, the marks cost more than the clashes they avoid.
     */
    SHARED_OUT_PLIES = 16,
    NO_PLY = MOST_CELLS + 1,
};

typedef struct {
    Prover *prover;
    const SolverContext *context;
    View view;
    int book_plies;   /* the book has nothing beyond */
    int solitary_ply; /* from here on a thread pays no heed to the others */
    size_t stores;    /* since the table last grew */
    /* Nodes from this ply on return at once, and what they return means nothing. */
    int abandoned_ply;
    Bitboard proving_move; /* of the last node that reached its goal */
    struct {
        Bitboard hash; /* 0 unless the node is shared with other threads */
        int goal;
    } path[NO_PLY];
} Search;

/* A win that scores `goal` or, for a goal of holding out, the loss that misses it, must come
 * within this many plies. */
INLINE int plies_to_decide(int ply, int goal) {
    return CELLS + 2 - 2 * (goal > 0 ? goal : 1 - goal) - ply;
}

static void grow_tt(Search *search) {
    if (tt_grow(search->context->tt, search->stores / STORES_PER_NEW_BUCKET))
        search->stores %= STORES_PER_NEW_BUCKET;
    search->view = view_of(search->context->tt);
}

/* Abandons the whole proof if the prover is told to, or else the part that another thread has
 * finished meanwhile. */
static void poll(Search *search, int ply) {
    if (!search->prover->poll(search->prover)) {
        search->abandoned_ply = 0;
        return;
    }
    grow_tt(search);
    for (; ply > 0; ply--) {
        if (!search->path[ply].hash) continue;
        Bounds known = probe(&search->view, search->path[ply].hash);
        int goal = search->path[ply].goal;
        if (known.lower >= goal || known.upper < goal) search->abandoned_ply = ply;
    }
}

INLINE int cut_off(Search *search, const Family *family, unsigned children, int bound) {
    search->proving_move = CHILD(family, move, (unsigned)__builtin_ctz(children));
    return bound;
}

/* The best score that a strategy secures if that reaches the goal, or else -UNKNOWN. */
INLINE int try_strategies(Search *search, Node *node, const Family *family, int goal) {
    bool closer = closer_moves_at(node->ply);
    if (goal <= 2 + closer) {
        Secured all = {0};
        EACH_GROUP (family) {
            unsigned live = family->live >> group * LANES & ((1 << LANES) - 1);
            Secured some = closer ? closer_follows(node, &family->groups[group], live)
                                  : chaser_follows(node, &family->groups[group], live);
            for (int score = 0; score < 4; score++)
                all.reaching[score] |= some.reaching[score] << group * LANES;
        }
        if (all.reaching[0]) {
            int score = !!all.reaching[1] + !!all.reaching[2] + !!all.reaching[3];
            if (score >= goal) return cut_off(search, family, all.reaching[score], score);
        }
    }
    for (int i = 0; i < SHEAVES; i++)
        node->other_lines[i] = SHEAF(LINES_INSIDE, BOARD & ~node->own, i);
    if (goal > 0) return -UNKNOWN;
    /* A loss just after we move with this many cells empty, or fewer, still reaches the goal. */
    int spare = 1 - 2 * goal + closer;
    EACH_GROUP (family) {
        unsigned holding = delays_defeat(node, &family->groups[group], spare) & ((1 << LANES) - 1);
        holding = holding << group * LANES & family->live;
        if (holding) return cut_off(search, family, holding, goal);
    }
    return -UNKNOWN;
}

/* Settles those of `children` that the table knows enough about. Returns the new best score. */
INLINE int recall(Search *search, Family *family, unsigned children, bool shared, int goal,
                  int best) {
    for (; children; children &= children - 1) {
        int child = __builtin_ctz(children);
        Bounds known = shared ? probe(&search->view, KEY(family, child))
                              : probe_recent(search->prover->recent, KEY(family, child));
        if (-known.upper >= goal) return cut_off(search, family, children, -known.upper);
        bool refuted = -known.lower < goal;
        family->live ^= (unsigned)refuted << child;
        best = refuted && -known.lower > best ? -known.lower : best;
    }
    return best;
}

/* As recall(), but from the book. */
static int consult_book(Search *search, const Node *node, Family *family, int goal, int best) {
    for (unsigned children = family->live; children && best < goal; children &= children - 1) {
        unsigned child = __builtin_ctz(children);
        Bitboard own = CHILD(family, own, child), other = bitboard_of(node->other);
        Board board;
        board_of(node->ply % 2 ? other : own, node->ply % 2 ? own : other, &board);
        int score;
        Move move;
        if (!book_probe(search->context->book, &board, &score, &move)) continue;
        family->live &= ~(1U << child);
        if (-score > best) best = cut_off(search, family, children, -score);
    }
    return best;
}

static int search_node(Search *search, Node *node, int goal);

/* Searches one child and stores the result. Returns its score for the mover. */
INLINE int search_child(Search *search, const Node *node, const Family *family, unsigned child,
                        bool shared, int goal) {
    Node next = {
        .own = node->other,
        .other = bits_of(CHILD(family, own, child)),
        .moves = CHILD(family, replies, child),
        .against = bits_of(CHILD(family, threats, child)),
        .last_move = bits_of(CHILD(family, move, child)),
        .ply = node->ply + 1,
    };
    uint64_t before = search->prover->nodes;
    int bound = search_node(search, &next, 1 - goal);
    if (search->abandoned_ply <= next.ply) return -UNKNOWN;
    search->proving_move = CHILD(family, move, child);
    if (!(family->branching >> child & 1)) return -bound;
    bool is_lower = bound >= 1 - goal;
    if (shared) {
        store(&search->view, KEY(family, child),
              is_lower ? (Bounds){bound, UNKNOWN} : (Bounds){-UNKNOWN, bound},
              search->prover->nodes - before);
        search->stores++;
    } else {
        store_recent(search->prover->recent, KEY(family, child), bound, is_lower);
    }
    return -bound;
}

/* The loop of expand() for a node that other threads may be in too. Once the first of `all`
 * children, which usually decides if any does, has failed, a child that another thread is searching
 * is put off to the end. */
static int search_in_company(Search *search, const Node *node, Family *family, unsigned all,
                             int goal, int best) {
    unsigned put_off = 0, eldest = 1U << ranks_first(&family->ranks, all);
    while (family->live && best < goal) {
        unsigned fresh = family->live & ~put_off;
        int child = ranks_first(&family->ranks, fresh ? fresh : family->live);
        unsigned bit = 1U << child;
        best = recall(search, family, bit & family->branching, true, goal, best);
        if (best >= goal || !(family->live & bit)) continue;

        uint64_t digest = digest_of(KEY(family, child));
        _Atomic uint64_t *busy = &search->context->tt->busy[digest % BUSY_SLOTS];
        bool taken = atomic_load_explicit(busy, memory_order_relaxed) == digest;
        if (taken && fresh && !(family->live & eldest)) {
            put_off |= bit;
            continue;
        }
        if (!taken) atomic_store_explicit(busy, digest, memory_order_relaxed);
        search->path[node->ply + 1].hash = KEY(family, child);
        search->path[node->ply + 1].goal = 1 - goal;
        int score = search_child(search, node, family, child, true, goal);
        search->path[node->ply + 1].hash = 0;
        if (!taken) atomic_store_explicit(busy, 0, memory_order_relaxed);

        if (search->abandoned_ply <= node->ply) break;
        if (search->abandoned_ply == NO_PLY) family->live &= ~bit;
        search->abandoned_ply = NO_PLY;
        if (score > best) best = score;
    }
    return best;
}

INLINE int expand(Search *search, Node *node, Family *family, bool shared, int goal) {
    make_keys(&search->view, node, family, shared);
    int best = try_strategies(search, node, family, goal);
    if (best >= goal) return best;
    family->ranks = (Ranks){.of = {0}};
    if (family->live & (family->live - 1))
        rank_children(&search->context->orderings[weighed_ply(node->ply)][goal > 0], node, family);
    unsigned all = family->live;
    best = recall(search, family, family->branching, shared, goal, best);
    if (node->ply < search->book_plies) best = consult_book(search, node, family, goal, best);
    if (shared && search->prover->has_company && node->ply < search->solitary_ply)
        return search_in_company(search, node, family, all, goal, best);

    while (family->live && best < goal && search->abandoned_ply == NO_PLY) {
        int child = ranks_first(&family->ranks, family->live);
        family->live &= ~(1U << child);
        int score = search_child(search, node, family, child, shared, goal);
        if (score > best) best = score;
    }
    return best;
}

/* Returns a lower bound that reaches the goal, or an upper bound that misses it. */
static int search_node(Search *search, Node *node, int goal) {
    Prover *prover = search->prover;
    assert(node_is_sound(node));
    if (prover->nodes >= prover->next_poll) {
        poll(search, node->ply);
        if (search->abandoned_ply != NO_PLY) return 0;
    }
    prover->nodes++;

    /* We have a safe move but no win, so neither side wins with its next disc. */
    search->proving_move = node->moves;
    if (node->ply >= CELLS - 2) return 0;
    int worst = -(CELLS - 2 - node->ply) / 2, fastest = (CELLS - 1 - node->ply) / 2;
    if (worst >= goal) return worst;
    if (fastest < goal) return fastest;

    Family family;
    unsigned winning = make_family(node, &family);
    if (winning) return cut_off(search, &family, winning, fastest);
    if (fastest - 1 < goal) return fastest - 1;
    return plies_to_decide(node->ply, goal) > RECENT_HORIZON
               ? expand(search, node, &family, true, goal)
               : expand(search, node, &family, false, goal);
}

bool PROVE(Prover *prover, const SolverContext *context, const Question *question, Answer *answer) {
    const Board *board = question->board;
    shape_adopt(board->geometry);
    Player mover = board_side_to_move(board);
    Node root = {.own = bits_of(discs_of(board, mover)),
                 .other = bits_of(discs_of(board, player_opponent(mover))),
                 .ply = board->ply};
    Lanes filled = splat(root.own | root.other), playable = ADD(filled, BOTTOM) & BOARD;
    Lanes threats = threats_of(splat(root.own)), against = threats_of(splat(root.other)) & ~filled;
    Lanes safe = safe_moves(playable, against);
    Bitboard allowed = 0;
    for (int column = 0; column < WIDTH; column++)
        if (question->moves >> column & 1)
            allowed |= lanes_get(&playable, 0) & column_cells(column);
    root.against = bits_of(lanes_get(&against, 0));
    root.moves = lanes_get(&safe, 0) & allowed;

    Bitboard wins = lanes_get(&threats, 0) & allowed, blocks = bitboard_of(root.against) & allowed;
    if (wins) {
        *answer = (Answer){(CELLS + 1 - root.ply) / 2, column_of(wins)};
        return true;
    }
    if (!root.moves) {
        /* All is lost, but a block at least makes the opponent find the other threat. */
        *answer = (Answer){-(CELLS - root.ply) / 2, column_of(blocks ? blocks : allowed)};
        return true;
    }

    if (prover->must_forget) memset(prover->recent, 0, sizeof prover->recent);
    prover->must_forget = false;
    const Book *book = context->book;
    bool book_applies = book && geometry_equals(book->scope.geometry, board->geometry);
    Search search = {.prover = prover,
                     .context = context,
                     .solitary_ply = root.ply + SHARED_OUT_PLIES,
                     .view = view_of(context->tt),
                     .book_plies = book_applies ? book->deepest : 0,
                     .abandoned_ply = NO_PLY};
    int bound = search_node(&search, &root, question->goal);
    grow_tt(&search);
    if (search.abandoned_ply != NO_PLY) return false;
    *answer = (Answer){bound, column_of(search.proving_move)};
    return true;
}
