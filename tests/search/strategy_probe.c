/* Asks each of the solver's strategies alone what the last move of a game secures. It is compiled
 * as a kernel is, and reads games in letters. For each it prints the score that following secures
 * without pairs and with them, and those that guessed and searched claims secure; or NOTHING. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/kernel/settling.h"

enum { NOTHING = -99 };

static Node node_before(const Board *board, Move move) {
    Player mover = board_side_to_move(board);
    Node node = {.own = bits_of(discs_of(board, mover)),
                 .other = bits_of(discs_of(board, player_opponent(mover))),
                 .taken = board->ply};
    Bits filled = node.own | node.other;
    Lanes against = threats_of(splat(node.other)) & ~filled;
    node.against = bits_of(lanes_get(&against, 0));
    node.moves = bitboard_of(PLAYABLE(filled)) & column_cells(move);
    return node;
}

static void probe(const Node *node) {
    Family family = {0};
    make_family(node, &family);
    find_other_lines(node, &family);
    int followed = settle_by_following(node, &family, NOTHING + 1).score;
    int guessed = NOTHING, searched = NOTHING;
    Following way;
    follow(node, family.groups, closer_moves_at(node->taken), &way);
    bool has_pairs = lanes_nonzero(way.lines[DOWNHILL] | way.lines[LEVEL] | way.lines[UPHILL]) & 1;
    for (int goal = -(CELLS - node->taken) / 2 + 2; may_delay(goal); goal++) {
        if (settle_by_guessed_claims(node, &family, goal).holding) guessed = goal;
        if (settle_by_searched_claims(node, &family, goal, 1)) searched = goal;
    }
    printf("%d %d %d %d\n", has_pairs ? NOTHING : followed, has_pairs ? followed : NOTHING, guessed,
           searched);
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    Geometry geometry = {(int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10),
                         (int)strtol(argv[3], NULL, 10)};
    shape_adopt(geometry);
    for (char game[MAX_CELLS + 2]; fgets(game, sizeof game, stdin);) {
        Board board;
        board_init(&board, geometry);
        size_t last = strcspn(game, "\n") - 1;
        for (size_t i = 0; i < last; i++) board_play(&board, (Move)(game[i] - 'a'));
        Node node = node_before(&board, (Move)(game[last] - 'a'));
        probe(&node);
    }
    return 0;
}
