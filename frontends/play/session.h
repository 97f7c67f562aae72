/* The game in progress, and its players. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdio.h>

#include "base/program.h"
#include "play/computer.h"
#include "play/review/review.h"
#include "play/screen/console.h"

typedef struct {
    Options options;
    Setup setup;
    Game game;
    int furthest;       /* the game's length before any undo; it still holds those moves */
    bool redoes_swap;   /* the game had a swap before any undo */
    int opening_length; /* the first moves, if a match prescribed them */
    long long seed;     /* of this game */
    bool has_resigned;  /* the side to move */
    bool wants_menu, is_retrying;
    Review review; /* the latest */
    Computer opponent, adviser;
} GameSession;

static inline Disc session_disc_to_move(const GameSession *session) {
    return view_disc(&session->setup.view, board_side_to_move(&session->game.board));
}

/* The disc of the player whose turn it is. That player places both colours of an opening. */
static inline Disc session_disc_to_act(const GameSession *session) {
    const Game *game = &session->game;
    return view_disc(&session->setup.view, swap_apply(game, swap_seat_to_act(game)));
}

static inline bool session_is_over(const GameSession *session) {
    return session->game.board.result != RESULT_NONE || session->has_resigned;
}

/* As far as it has not been undone. */
static inline int session_opening_length(const GameSession *session) {
    int length = session->game.length;
    return session->opening_length < length ? session->opening_length : length;
}

bool session_is_computers_turn(const GameSession *session);

Scene session_scene(const GameSession *session);
void session_show(const GameSession *session);

/* The options must be in place. */
void session_init(GameSession *session);

/* Puts this game in the place of the last. What `setup` leaves open stays, or gets its default. */
void session_set_game(GameSession *session, const Game *game, Setup setup);

/* The same players on an empty board. */
void session_rematch(GameSession *session);

/* The move may be a swap, which changes the person's disc. */
void session_make_move(GameSession *session, Move move);

/* These go to the person's last or next turn, and return false if there is nowhere to go. */
bool session_undo(GameSession *session);
bool session_redo(GameSession *session);

/* A line with the arguments that set this game up again. */
void session_format_how_to_resume(const GameSession *session, char text[LAST_WORDS_SIZE]);

#endif
