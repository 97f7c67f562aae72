/* The game in progress, and its players. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdio.h>

#include "base/program.h"
#include "play/computer.h"
#include "play/console.h"
#include "play/review.h"

typedef struct {
    Options options;
    Setup setup;
    Game game;
    int furthest;      /* the game's length before any undo; it still holds those moves */
    long long seed;    /* of this game */
    bool has_resigned; /* the side to move */
    bool wants_menu, is_retrying;
    Review review; /* the latest */
    Computer opponent, adviser;
} Session;

static inline Disc session_disc_to_move(const Session *session) {
    return view_disc(&session->setup.view, board_side_to_move(&session->game.board));
}

static inline bool session_is_over(const Session *session) {
    return session->game.board.result != RESULT_NONE || session->has_resigned;
}

bool session_is_computers_turn(const Session *session);

Scene session_scene(const Session *session);
void session_show(const Session *session);

/* The options must be in place. */
void session_init(Session *session);

/* Puts this game in the place of the last. What `setup` leaves open stays, or gets its default. */
void session_set_game(Session *session, const Game *game, Setup setup);

/* The same players on an empty board. */
void session_rematch(Session *session);

void session_make_move(Session *session, Move move);

/* These go to the person's last or next turn, and return false if there is nowhere to go. */
bool session_undo(Session *session);
bool session_redo(Session *session);

/* A line with the arguments that set this game up again. */
void session_format_how_to_resume(const Session *session, char text[LAST_WORDS_SIZE]);

#endif
