#include "train/tutor/exercises.h"

#include "game/geometry.h"

enum {
    PLAYING_NODES = 150,
    LEAST_NODES = 1 << 12,
    EASY_EMPTY_CELLS = 22, /* no game goes on past this, since the guide has no say there */
    FIRST_PLY = 4,         /* earlier positions are too few to learn from, and are benchmarks */
    STRAYING_PLIES = 20,
    SURVEY_DEPTH = 4,
};

/* Two games in three are on the boards that people play or try to solve. */
static const Geometry FAVOURITES[] = {
    {7, 6, 4}, {7, 6, 4}, {7, 6, 4}, {8, 8, 4}, {8, 8, 4}, {8, 8, 4},  {9, 7, 4}, {9, 7, 4},
    {9, 6, 4}, {8, 7, 4}, {9, 9, 4}, {9, 8, 4}, {9, 6, 5}, {10, 6, 4}, {9, 5, 4}, {10, 4, 4},
    {7, 7, 4}, {8, 6, 4}, {6, 9, 4}, {7, 9, 4}, {8, 5, 4}, {6, 8, 4},  {9, 4, 4}, {11, 5, 4},
};

static Geometry draw_board(Random *random) {
    if (random_below(random, 3))
        return FAVOURITES[random_below(random, sizeof FAVOURITES / sizeof *FAVOURITES)];
    for (;;) {
        int odd_length = random_below(random, 12) ? 0 : 1 + (int)random_below(random, 2);
        Geometry board = {5 + (int)random_below(random, 9), 4 + (int)random_below(random, 10),
                          4 + odd_length};
        int cells = geometry_cells(board);
        /* Large boards are many, and would crowd out the rest. */
        if (cells >= 36 && cells + board.width <= MAX_CELLS &&
            cells < 50 + (int)random_below(random, 80) && random_below(random, cells) < 40)
            return board;
    }
}

/* As in a proof, one side keeps to good moves and the other tries anything now and then. */
static void play(Engine *engine, Random *random, Game *game) {
    Board *board = &game->board;
    int strayer = (int)random_below(random, 2), straying = (int)random_below(random, 40);
    while (board->result == RESULT_NONE &&
           geometry_cells(board->geometry) - board->ply > EASY_EMPTY_CELLS) {
        int percent = board->ply < 2                                             ? 50
                      : board->ply % 2 == strayer && board->ply < STRAYING_PLIES ? straying
                                                                                 : 3;
        Move move = (Move)random_below(random, board->geometry.width);
        if ((int)random_below(random, 100) >= percent || !(board_legal_moves(board) >> move & 1)) {
            Limits limits = {.nodes = PLAYING_NODES, .seed = (uint32_t)random_next(random) | 1};
            move = engine_search(engine, board, &limits, NULL, (Listener){0}).variation[0];
        }
        game_play(game, move);
    }
}

/* Has the prover look ahead from positions that are too hard to solve, and no more. */
static void survey(Engine *engine, Notebook *notebook, Game *game) {
    Random *random = &notebook->random;
    notebook->student.most_plies = SURVEY_DEPTH;
    for (; game->length >= FIRST_PLY; game_undo(game)) {
        if (game->board.result != RESULT_NONE || (int)random_below(random, game->length) > 12)
            continue;
        int goal = random_below(random, 5) ? (int)random_below(random, 2)
                                           : (int)random_below(random, 14) - 6;
        Task task = {
            .board = game->board, .has_goal = true, .goal = goal, .order_stake = UINT64_MAX};
        engine_solve(engine, &task);
    }
}

uint64_t exercise(Engine *engine, Notebook *notebook, uint64_t most_nodes) {
    Random *random = &notebook->random;
    Game game;
    game_init(&game, draw_board(random));
    engine->context.student = NULL;
    play(engine, random, &game);
    engine->context.student = &notebook->student;

    /* Each octave of sizes gets about the same time. */
    uint64_t limit = LEAST_NODES, total = (uint64_t)game.length * PLAYING_NODES;
    while (2 * limit <= most_nodes && random_below(random, 2)) limit *= 2;
    notebook->proof_nodes = limit;
    notebook->student.most_plies = SURVEY_DEPTH + 1;
    Task task = {.weak = random_below(random, 3), .max_nodes = limit};
    while (game.length > FIRST_PLY && task.nodes < limit / 3) {
        for (int plies = task.nodes < limit / 32 ? 3 : 1; plies && game.length > FIRST_PLY; plies--)
            game_undo(&game);
        task.board = game.board;
        engine_clear(engine);
        engine_solve(engine, &task);
        total += task.nodes;
    }
    engine_clear(engine);
    survey(engine, notebook, &game);
    return total;
}
