#include "explain/plan.h"

#include "explain/lines.h"
#include "explain/threats.h"
#include "pairing/finder.h"

/* The table holds the most moves that are known to fail, or REACHED plus the fewest that do. */
enum { REACHED = 64 };

typedef struct {
    Walk *walk;
    Worker *worker;
    GamePlan *plan;
} PlanSearch;

static bool has_pairing(const PlanSearch *search) {
    const Board *board = &search->walk->board;
    return board->result == RESULT_NONE && !board_can_win_at_once(board) &&
           pairing_find(board, &(Ceded){0}, search->plan->wins, &search->plan->pairing) &&
           search->plan->pairing.count;
}

static bool owner_reaches(const PlanSearch *search, int moves);

static bool no_defence_helps(const PlanSearch *search, int moves) {
    Walk *walk = search->walk;
    bool holds = true;
    for (MoveSet rest = board_legal_moves(&walk->board); rest && holds; rest &= rest - 1) {
        walk_play(walk, moves_first(rest));
        holds = owner_reaches(search, moves);
        walk_undo(walk, moves_first(rest));
    }
    return holds;
}

/* The solver picks the moves, since only one that keeps the result can lead to a plan. */
static Move find_way(const PlanSearch *search, int moves) {
    Walk *walk = search->walk;
    MoveSet legal = board_legal_moves(&walk->board);
    for (MoveSet rest = legal; rest; rest &= rest - 1) {
        walk_play(walk, moves_first(rest));
        bool is_paired = has_pairing(search);
        walk_undo(walk, moves_first(rest));
        if (is_paired) return moves_first(rest);
    }
    for (Move move;
         moves > 1 && legal && walk_may_go_on(walk) &&
         (move = walk_find_move(walk, search->worker, legal, search->plan->wins)) != NO_MOVE;
         legal &= ~(1U << move)) {
        walk_play(walk, move);
        bool holds = no_defence_helps(search, moves - 1);
        walk_undo(walk, move);
        if (holds) return move;
    }
    return NO_MOVE;
}

/* A game that ends needs no plan. The owner's moves keep the result, so it ends well enough. */
static bool owner_reaches(const PlanSearch *search, int moves) {
    Walk *walk = search->walk;
    if (walk->board.result != RESULT_NONE || board_can_win_at_once(&walk->board)) return true;
    int known = walk_probe(walk);
    if (known > REACHED && known - REACHED <= moves) return true;
    if ((known < REACHED && known >= moves) || !walk_may_go_on(walk)) return false;
    bool holds = find_way(search, moves) != NO_MOVE;
    if (holds || known < REACHED) walk_store(walk, (uint8_t)(moves + REACHED * holds));
    return holds;
}

static void extend(const PlanSearch *search, Move move) {
    Variation *variation = &search->plan->variation;
    variation->moves[variation->length++] = move;
    walk_play(search->walk, move);
}

/* The defence after which the owner needs most moves, among those that do not lose at once. */
static Move find_longest_defence(const PlanSearch *search, int most, int *needed) {
    Walk *walk = search->walk;
    Move longest = NO_MOVE;
    *needed = 0;
    for (MoveSet rest = board_legal_moves(&walk->board); rest; rest &= rest - 1) {
        walk_play(walk, moves_first(rest));
        int moves = walk->board.result == RESULT_NONE && !board_can_win_at_once(&walk->board);
        while (moves && moves <= most && !owner_reaches(search, moves)) moves++;
        walk_undo(walk, moves_first(rest));
        if (moves > most) return NO_MOVE;
        if (moves <= *needed) continue;
        *needed = moves;
        longest = moves_first(rest);
    }
    return longest;
}

static bool follow_way(const PlanSearch *search, int moves) {
    Walk *walk = search->walk;
    while (last_mover(&walk->board) != search->plan->owner || !has_pairing(search)) {
        Move move = NO_MOVE;
        if (moves && last_mover(&walk->board) == search->plan->owner)
            move = find_longest_defence(search, moves, &moves);
        else
            for (int tried = 1, most = moves; tried <= most && move == NO_MOVE; tried++) {
                move = find_way(search, tried);
                moves = tried - 1;
            }
        if (move == NO_MOVE) return false;
        extend(search, move);
    }
    return true;
}

/* Where a pairing has claims, its loose playable cells are even in number. */
static void pair_loose_cells(GamePlan *plan) {
    Pairing whole = plan->pairing;
    const Board *board = &plan->board;
    MoveSet loose = board_legal_moves(board);
    for (const Pair *pair = whole.pairs; pair < whole.pairs + whole.count; pair++) {
        if (pair->first.row == board->heights[pair->first.column])
            loose &= ~(1U << pair->first.column | 1U << pair->second.column);
    }
    for (MoveSet rest; (rest = loose & (loose - 1)); loose = rest & (rest - 1)) {
        Move left = moves_first(loose), right = moves_first(rest);
        whole.pairs[whole.count++] =
            (Pair){{left, board->heights[left]}, {right, board->heights[right]}, false};
    }
    if (!pairing_flaw(board, &whole, plan->wins, (Spot[MAX_SIDE]){0})) plan->pairing = whole;
}

bool plan_find(Walk *walk, Worker *worker, int moves, GamePlan *plan) {
    plan->variation.length = 0;
    if (!follow_way(&(PlanSearch){walk, worker, plan}, moves)) return false;
    plan->board = walk->board;
    pair_loose_cells(plan);
    return true;
}

CellLine plan_line(const GamePlan *plan, Cells *missing) {
    Board claimed = plan->board;
    const Pair *pairs = plan->pairing.pairs, *end = pairs + plan->pairing.count;
    for (const Pair *pair = pairs; pair < end; pair++)
        if (pair->is_claim) claimed.cells[pair->second.column][pair->second.row] = plan->owner;
    CellLine best = {0};
    int best_worth = -MAX_SIDE;
    for (const Pair *pair = pairs; pair < end; pair++) {
        Cell cell = {pair->second.column, pair->second.row};
        if (!pair->is_claim || !board_completes_line(&claimed, plan->owner, cell.column, cell.row))
            continue;
        bool is_threat = board_completes_line(&plan->board, plan->owner, cell.column, cell.row);
        CellLine line = line_completed_by(is_threat ? &plan->board : &claimed, plan->owner, cell);
        int worth = MAX_SIDE * line_discs(&plan->board, plan->owner, line) - cell.row;
        if (worth <= best_worth) continue;
        best_worth = worth;
        best = line;
    }
    Cells cells = line_cells(best);
    missing->count = 0;
    for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++)
        if (!plan->board.cells[cell->column][cell->row]) cells_add(missing, *cell);
    return best;
}
