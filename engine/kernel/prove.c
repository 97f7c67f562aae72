/* The proof search: a null-window negamax that handles all children of a node at once. */
#include "kernel/entries.h"
#include "kernel/kernel.h"
#include "kernel/node.h"

enum { GROUPS = (WIDTH + LANES - 1) / LANES };

typedef struct {
    Prover *prover;
    Table *table;
    View view;
    bool stopped;
    Bits proving_move; /* of the last node that reached its goal */
} Search;

INLINE Lanes keys_of(const Children *children) {
    Lanes key = children->other + (children->own | children->other) + BOTTOM;
    return lanes_least(key, lanes_mirror(key));
}

static int search(Search *s, const Node *node, int goal) {
    if (s->prover->nodes >= s->prover->next_poll) {
        s->stopped = !s->prover->poll(s->prover);
        if (s->stopped) return 0;
        table_grow(s->table, 64);
        s->view = view_of(s->table);
    }
    uint64_t before = s->prover->nodes++;
    s->proving_move = node->moves;
    if (node->ply >= CELLS - 2) return 0;
    int worst = -(CELLS - 2 - node->ply) / 2, fastest = (CELLS - 1 - node->ply) / 2;
    if (fastest < goal) return fastest;
    if (worst >= goal) return worst;

    Node children[WIDTH];
    int promise[WIDTH], count = 0;
    for (Bits rest = node->moves; rest;) {
        Children k = children_of(node, lanes_deal(&rest));
        Lanes threats = lanes_count(k.threats), hash = hash_of(keys_of(&k));
        for (int i = 0; i < LANES; i++) {
            if (!k.move[i]) continue;
            s->proving_move = k.move[i];
            if (!k.replies[i]) return fastest;
            int off_centre = column_of(k.move[i]) - WIDTH / 2;
            promise[count] = (int)threats[i] * 16 - off_centre * off_centre;
            children[count++] = (Node){node->other, k.own[i], k.replies[i], k.threats[i],
                                       k.move[i],   hash[i],  node->ply + 1};
        }
    }
    int best = -UNKNOWN;
    for (int tried = 0; tried < count && best < goal; tried++) {
        int next = 0;
        for (int i = 1; i < count; i++)
            if (promise[i] > promise[next]) next = i;
        promise[next] = INT16_MIN;
        Bounds known = probe(&s->view, children[next].hash);
        int score = -known.upper >= goal  ? -known.upper
                    : -known.lower < goal ? -known.lower
                                          : -search(s, &children[next], 1 - goal);
        if (s->stopped) return 0;
        if (score > best) best = score;
        s->proving_move = children[next].last_move;
    }
    if (node->hash)
        store(&s->view, node->hash,
              best >= goal ? (Bounds){best, UNKNOWN} : (Bounds){-UNKNOWN, best},
              s->prover->nodes - before);
    return best;
}

static bool prove(Prover *prover, const Means *means, const Question *question, Answer *answer) {
    const Board *board = question->board;
    Player mover = board_side_to_move(board);
    Node root = {.own = discs_of(board, mover),
                 .other = discs_of(board, player_opponent(mover)),
                 .ply = board->ply};
    Bits filled = root.own | root.other, playable = (filled + BOTTOM) & BOARD, allowed = 0;
    for (int column = 0; column < WIDTH; column++)
        if (question->columns >> column & 1) allowed |= playable & COLUMN(column);
    root.against = threats_of(splat(root.other))[0] & ~filled;
    root.moves = safe_moves(splat(playable), splat(root.against))[0] & allowed;

    Bits wins = threats_of(splat(root.own))[0] & allowed, blocks = root.against & allowed;
    if (wins) {
        *answer = (Answer){(CELLS + 1 - root.ply) / 2, column_of(wins)};
    } else if (!root.moves) {
        *answer = (Answer){-(CELLS - root.ply) / 2, column_of(blocks ? blocks : allowed)};
    } else {
        Search s = {.prover = prover, .table = means->table, .view = view_of(means->table)};
        int bound = search(&s, &root, question->goal);
        if (s.stopped) return false;
        *answer = (Answer){bound, column_of(s.proving_move)};
    }
    return true;
}

const Kernel KERNEL = {.name = KERNEL_NAME, .prove = prove};
