/* The frontends' side of the protocol. Call children_init first. After any fault but
 * FAULT_TIMEOUT the only thing left to do with the engine is client_stop. */
#ifndef COMMON_CLIENT_H
#define COMMON_CLIENT_H

#include "common/process.h"
#include "common/reply.h"
#include "game/swap.h"
#include "notation/notation.h"

enum { ENGINE_NAME_SIZE = 128 };

typedef struct {
    const char *const *arguments; /* the program, its arguments, NULL */
    const char *folder;           /* to run it in, or NULL */
    Dialect dialect;
    Notation notation;     /* of the moves that we send */
    bool sends_drops;      /* instead: moves and FENs as Fairy-Stockfish has them */
    Microseconds patience; /* for everything but a search */
    Trace trace;           /* optional */
} ClientSetup;

/* All zero is an engine that is not running. */
typedef struct {
    ClientSetup setup;
    Process process;
    char name[ENGINE_NAME_SIZE]; /* from `id name`, or empty */
    char options[4096];          /* the names that it listed, each ended by a newline */
    bool has_moved;
    int swap_after;  /* as it was last told */
    Error complaint; /* its first `info string error:` since the caller emptied this text */
} Client;

/* What an engine has said about one position. */
typedef struct {
    Board board;
    bool may_swap;
    Info lines[MAX_SIDE]; /* the latest with a score, for each `multipv` rank */
    int line_count;
    Move move; /* the best, once it has come; always legal, and perhaps a swap */
} Analysis;

/* Only starts the program. */
Fault client_launch(Client *client, const ClientSetup *setup, Error *error);

/* Starts the engine and shakes hands. */
Fault client_start(Client *client, const ClientSetup *setup, Error *error);

/* Says `quit`, and kills the engine if it does not go. Harmless if it is not running. */
void client_stop(Client *client);

/* The same without asking, for an engine that has failed. */
void client_kill(Client *client);

static inline bool client_is_running(const Client *client) { return client->process.pid != 0; }

bool client_has_option(const Client *client, const char *name);

Fault client_send(Client *client, Error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A refusal shows in `complaint` after the next client_synchronise. */
Fault client_set_option(Client *client, const char *name, const char *value, Error *error);

/* Sets those of Width, Height and Connect that the engine lists, unless the board is the standard
 * one. */
Fault client_set_board(Client *client, Geometry geometry, Error *error);

/* The name of an option that this board or swap rule needs and the engine does not list, or NULL.
 */
const char *client_missing_option(const Client *client, Geometry geometry, int swap_after);

/* Waits for `readyok`, and so discards whatever was left of earlier answers. */
Fault client_synchronise(Client *client, Error *error);

/* Includes client_synchronise. */
Fault client_new_game(Client *client, Error *error);

/* The game must not be over. Tells of its swap rule too, and readies `search` for
 * client_await_move. */
Fault client_set_position(Client *client, const Game *game, Analysis *search, Error *error);

/* Follows client_set_position and client_send of a `go`. After FAULT_TIMEOUT it may be called
 * again, to show a sign of life in between or to send `stop`. */
Fault client_await_move(Client *client, Analysis *search, Microseconds deadline, Error *error);

/* All three steps; `limits` follows "go ", as in "movetime 1000". */
Fault client_search(Client *client, const Game *game, const char *limits, Microseconds deadline,
                    Analysis *search, Error *error);

#endif
