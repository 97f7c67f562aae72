/* An engine's output lines, as types. */
#ifndef COMMON_REPLY_H
#define COMMON_REPLY_H

#include "base/error.h"
#include "game/board.h"
#include "game/dialect.h"
#include "game/grade.h"

/* An `info` line. The score is for the side to move. */
typedef struct {
    Score score;
    int depth;          /* 0 if it gave none */
    int multipv;        /* from 1 */
    Move pv[MAX_CELLS]; /* cut off before the first illegal move */
    int pv_length;
} Info;

typedef enum {
    REPLY_OTHER,
    REPLY_NAME,      /* `text` is the engine's name */
    REPLY_OPTION,    /* `text` is the option's name */
    REPLY_HANDSHAKE, /* uciok or ugiok, whichever the dialect calls for */
    REPLY_READY,
    REPLY_INFO,     /* see `info` */
    REPLY_ERROR,    /* `text` follows "info string error:" */
    REPLY_BESTMOVE, /* `text` is the move as written */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    const char *text; /* points into the line */
    Info info;
} EngineReply;

/* Cuts up `line`. Moves and mate distances are read against `board`, the position being searched;
 * if that is NULL, `info` and `bestmove` lines are REPLY_OTHER. */
void reply_parse(EngineReply *reply, char *line, Dialect dialect, const Board *board);

/* Reads what follows "grade" in the answer to that command, and cuts it up. */
bool reply_read_verdict(Judgement *verdict, char *text, Dialect dialect, const Board *board);

/* Reads a legal move in any notation that engines use. */
bool reply_read_move(const Board *board, const char *word, Move *move, Error *error);

#endif
