/* An engine that takes no time: it answers each `go` with a random legal move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "notation/notation.h"

static int random_move(const Board *board) {
    for (;;) {
        int column = (int)(random() % board->geometry.width);
        if (board_can_play(board, column)) return column;
    }
}

int main(void) {
    Game game;
    game_init(&game, STANDARD_GEOMETRY);
    srandom((unsigned)getpid());
    for (char line[1024]; fgets(line, sizeof line, stdin); fflush(stdout)) {
        if (strcmp(line, "uci\n") == 0) {
            puts("id name Instant\nuciok");
        } else if (strcmp(line, "isready\n") == 0) {
            puts("readyok");
        } else if (strncmp(line, "position", strlen("position")) == 0) {
            Error error;
            game_init(&game, STANDARD_GEOMETRY);
            if (!moves_parse(&game, line + strcspn(line, "1234567"), false, &error)) return 1;
        } else if (strncmp(line, "go", strlen("go")) == 0) {
            printf("bestmove %d\n", random_move(&game.board) + 1);
        }
    }
    return 0;
}
