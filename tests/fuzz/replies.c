/* The input as all that an engine prints, on stdout and on stderr, while the frontends' client
 * plays a game with it. This file takes the place of common/children.c, so no process starts. */
#include <fcntl.h>
#include <stdlib.h>

#include "base/program.h"
#include "common/children.h"
#include "common/client.h"
#include "fuzz.h"

static const uint8_t *output;
static size_t output_size;

bool children_spawn(const char *const arguments[] UNUSED, const char *folder UNUSED, pid_t *pid,
                    int pipes[3], Error *error UNUSED) {
    *pid = 1;
    pipes[0] = open("/dev/null", O_WRONLY);
    for (int i = 1; i < 3; i++) pipes[i] = memory_file_open(output, output_size).descriptor;
    return true;
}

bool children_has_exited(pid_t pid UNUSED) { return true; }
int children_end(pid_t pid UNUSED) { return 0; }
int children_interrupt_descriptor(void) { return -1; }

static void check_traffic(void *context UNUSED, char direction UNUSED, const char *text) {
    assert_printable(text);
}

static void check_search(const Analysis *search) {
    assert(board_can_play(&search->board, search->move));
    for (const Info *info = search->lines; info < search->lines + search->line_count; info++) {
        Board board = search->board;
        if (info->score.kind == SCORE_EXACT)
            assert(abs(info->score.value) <= (geometry_cells(board.geometry) - board.ply + 1) / 2);
        for (int i = 0; i < info->pv_length; i++) {
            assert(board_can_play(&board, info->pv[i]));
            board_play(&board, info->pv[i]);
        }
    }
}

static void play(Geometry geometry, Dialect dialect) {
    static Client client;
    enum { PATIENCE = 1000 };
    ClientSetup setup = {
        .dialect = dialect, .patience = PATIENCE * SECOND, .trace = {.line = check_traffic}};
    Error error = {0};
    Fault fault = client_start(&client, &setup, &error);
    if (!fault) fault = client_set_board(&client, geometry, &error);
    if (!fault) fault = client_new_game(&client, &error);
    Game game;
    for (game_init(&game, geometry); !fault && game.board.result == RESULT_NONE;) {
        Analysis search;
        fault = client_search(&client, &game, "", clock_now() + setup.patience, &search, &error);
        if (fault) break;
        check_search(&search);
        game_play(&game, search.move);
    }
    if (fault) assert_cause(error.text);
    assert_printable(client.complaint.text);
    assert_printable(client.name);
    client_stop(&client);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    output = data;
    output_size = size;
    for (int i = 0; i < FUZZ_BOARD_COUNT; i++)
        play(FUZZ_BOARDS[i], i % 2 ? DIALECT_UGI : DIALECT_UCI);
    return 0;
}
