/* What identifies a position. Every step from the position to its key can be undone, so positions
 * that play differently never share one. */
#ifndef SOLVER_KERNEL_KEYS_H
#define SOLVER_KERNEL_KEYS_H

#include "solver/kernel/node.h"

enum { LONG_KEYS = LAYOUT != ROOMY };

typedef struct {
    uint64_t hash;
    uint64_t rest; /* of a long key */
} TTKey;

/* One in the low word of each lane. */
typedef struct {
    Lanes hash, rest;
} TTKeys;

INLINE Words scramble(Words v) {
    v = (v ^ v >> 29) * 0x9E3779B97F4A7C15;
    return v ^ v >> 32;
}

/* Not a key: two nodes may share it. */
INLINE uint64_t node_hash(const Node *node) {
    Lanes hash = scramble(scramble(splat(node->own)) + splat(node->other)) + splat(node->ceded);
    return lanes_total(scramble(hash))[0];
}

/* With longer lines most discs soon lie in no line that is still open, and leaving those out merges
 * positions that differ only in them. For lines of four that saves no more than it costs. */
INLINE bool keys_drop_dead_discs(void) { return LAYOUT == PACKED && CONNECT > 4; }

/* The cells that a side holds or may yet take. */
INLINE Lanes usable_cells(Lanes discs, Lanes empty) {
    Lanes cells = discs | empty;
    if (!keys_drop_dead_discs()) return cells;
    Lanes usable = empty;
    EACH_DIRECTION (direction) usable |= CELLS_OF(LINES_INSIDE(cells, direction), direction);
    return usable;
}

/* A key with spare bits has no third state for a cell, so it describes a ceded column instead, by a
 * seal: the upper spare bit, a mark on the cession's end, and the lower spare bit while the given
 * cells are `other`'s. The marker of the column then stands on the discs that were played. */
INLINE bool keys_allow_ceding(void) { return LAYOUT == PACKED || ACROSS == HEIGHT + 2; }

INLINE Bits seal_of(int column, Bitboard end) {
    if (LAYOUT == PACKED) return bits_of(0);
    return bits_of(end | (Bitboard)3 << (column * ACROSS + HEIGHT));
}

INLINE Bits seal_of_child(const Node *node) {
    if (LAYOUT == PACKED) return bits_of(0);
    return node->seal ^ SHL(node->ceded & TOP, UP);
}

/* With spare bits, a position is one side's discs under a marker on top of each column. Without,
 * it takes a bitboard for each side. */
INLINE TTKeys keys_of_images(Lanes first, Lanes second) {
    if (LAYOUT == ROOMY) return (TTKeys){.hash = scramble(first)};
    if (LAYOUT == WIDE) second = words_swap(first);
    return (TTKeys){scramble(second + scramble(first)), first};
}

/* If `unites_mirror_images`, of the two keys that with the lesser hash is taken. */
INLINE TTKeys keys_of(const Node *node, const Children *children, bool unites_mirror_images) {
    Lanes first, second = {0};
    if (LAYOUT == PACKED) {
        first = usable_cells(splat(node->other), children->empty);
        second = usable_cells(children->own, children->empty);
    } else {
        Lanes played = (children->own | node->other) & ~ceded_of(node);
        first = (node->other & ~ceded_of(node)) | ((SHL(played, UP) | BOTTOM) & ~played);
        first |= node->seal;
    }
    if (IS_STANDARD_SHAPE) return keys_of_images(words_least(first, mirror(first)), second);
    TTKeys keys = keys_of_images(first, second);
    if (!unites_mirror_images) return keys;
    TTKeys mirrored = keys_of_images(mirror(first), mirror(second));
    Words is_less = ((mirrored.hash >> 1) - (keys.hash >> 1)) >> 63;
    return (TTKeys){words_choose(is_less, mirrored.hash, keys.hash),
                    words_choose(is_less, mirrored.rest, keys.rest)};
}

#endif
