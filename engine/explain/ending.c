#include "explain/ending.h"

#include <stddef.h>

#include "explain/lines.h"
#include "explain/threats.h"

/* The further off an ending is, the more of its line must be there for a person to see it. */
enum { NEAR_PLIES = 20 };

static Board played(Board board, const Variation *variation, int plies) {
    for (int i = 0; i < plies; i++) board_play(&board, variation->moves[i]);
    return board;
}

Ending ending_of(const Board *board, const Variation *variation) {
    int length = variation->length;
    Board end = played(*board, variation, length);
    if (length < 2 || end.result == RESULT_NONE || end.result == RESULT_DRAW) return (Ending){0};
    Ending ending = {last_mover(&end), 1,
                     .threats = {variation_cells(board, variation).at[length - 1]}};
    Board last_stand = played(*board, variation, length - 2), begun = played(*board, variation, 1);
    Cell fork[2];
    if (threats_find_fork(&last_stand, 0, fork))
        ending.threats[ending.count++] = fork[cell_equals(fork[0], ending.threats[0])];
    for (int i = 0; i < ending.count; i++)
        ending.lines[i] = line_completed_by(&last_stand, ending.winner, ending.threats[i]);
    int discs = line_discs(&begun, ending.winner, ending.lines[0]);
    ending.is_begun = discs >= (length <= NEAR_PLIES ? 1 : board->geometry.connect - 2);
    ending.is_near = (length + 1) / 2 <= SHORT_WIN;
    return ending;
}

static Purpose on_line_of(const Board *board, const Ending *ending, Player player, Cell cell,
                          PurposeKind kind) {
    for (int i = 0; ending->winner == player && i < ending->count; i++)
        if (line_includes(ending->lines[i], cell) && line_discs(board, player, ending->lines[i]))
            return (Purpose){kind, ending->lines[i], cell};
    return (Purpose){0};
}

static Purpose new_threat(const Board *board, Player player, Move move, bool is_open,
                          PurposeKind kind) {
    Board after = *board;
    after.cells[move][after.heights[move]++] = player;
    Cells threats = threats_new(board, &after, player, is_open);
    if (!threats.count) return (Purpose){0};
    return (Purpose){kind, line_completed_by(&after, player, *threats.at), *threats.at};
}

/* Of the open lines that have a disc already, the one with most cells that can wait on a row that
 * suits the player. */
static Purpose promising_line(const Board *board, Player player, Cell cell) {
    CellLine lines[MOST_LINES_THROUGH];
    Purpose best = {0};
    for (int i = lines_open_through(board, player, cell, lines), most = 0; i--;) {
        Cells cells = line_cells(lines[i]);
        int suited = 0;
        for (const Cell *at = cells.at; at < cells.at + cells.count; at++)
            suited += at->column != cell.column && at->row > board->heights[at->column] &&
                      row_suits(board->geometry, at->row) == player;
        int worth = suited * line_discs(board, player, lines[i]);
        if (worth <= most) continue;
        most = worth;
        best = (Purpose){PURPOSE_EXTENDS, lines[i], cell};
    }
    return best;
}

/* A threat that has to wait is worth more than one that is blocked at once. */
Purpose purpose_of(const Board *board, Move move, const Ending *own, const Ending *other) {
    Player mover = board_side_to_move(board), opponent = player_opponent(mover);
    Cell cell = landing_cell(board, move);
    const Purpose purposes[] = {new_threat(board, mover, move, false, PURPOSE_THREATENS),
                                on_line_of(board, own, mover, cell, PURPOSE_BUILDS),
                                new_threat(board, opponent, move, false, PURPOSE_PREVENTS),
                                on_line_of(board, other, opponent, cell, PURPOSE_CUTS),
                                new_threat(board, opponent, move, true, PURPOSE_STOPS),
                                promising_line(board, mover, cell),
                                new_threat(board, mover, move, true, PURPOSE_FORCES)};
    for (size_t i = 0; i < sizeof purposes / sizeof *purposes; i++)
        if (purposes[i].kind) return purposes[i];
    return (Purpose){0};
}
