/* The rules on a plain array. They share nothing with the solver's bitboards, so that each
 * checks the other. Columns and rows count from 0, rows from the bottom. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SIDE = 16, MAX_CELLS = 128 };

/* The column into which a disc is dropped. A swap (swap.h) is no move on a board. */
typedef enum { NO_MOVE = -1, LAST_MOVE = MAX_SIDE - 1, SWAP_MOVE } Move;

/* A bit for each move. */
typedef uint32_t MoveSet;

typedef struct {
    int width, height;
    int connect; /* the length of a winning line */
} Geometry;

#define STANDARD_GEOMETRY ((Geometry){.width = 7, .height = 6, .connect = 4})

typedef enum { PLAYER_NONE, PLAYER_FIRST, PLAYER_SECOND } Player;
typedef enum { RESULT_NONE, RESULT_FIRST_WINS, RESULT_SECOND_WINS, RESULT_DRAW } Result;

typedef struct {
    Geometry geometry;
    uint8_t cells[MAX_SIDE][MAX_SIDE]; /* a Player, by column and row */
    uint8_t heights[MAX_SIDE];
    int ply; /* the number of discs */
    Result result;
} Board;

static inline int geometry_cells(Geometry geometry) { return geometry.width * geometry.height; }

static inline Player player_opponent(Player player) {
    return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

static inline Result result_of_win(Player winner) {
    return winner == PLAYER_FIRST ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
}

static inline Player board_side_to_move(const Board *board) {
    return board->ply % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}

void board_init(Board *board, Geometry geometry);

/* False for a column that is full or off the board, and for any in a finished game. */
bool board_can_play(const Board *board, Move move);

MoveSet board_legal_moves(const Board *board);

/* The move must be legal. */
void board_play(Board *board, Move move);

/* The move must be the last one. */
void board_undo(Board *board, Move move);

/* Whether a disc of `player` in this cell is, or would be, part of a winning line. */
bool board_completes_line(const Board *board, Player player, int column, int row);

/* Whether the side to move has a move that wins. */
bool board_can_win_at_once(const Board *board);

/* The number of move sequences of `depth` plies; a finished game has no moves. */
uint64_t board_perft(Board *board, int depth);

#endif
