/* The two dialects of the protocol, for the engine and for its clients. */
#ifndef GAME_DIALECT_H
#define GAME_DIALECT_H

typedef enum { DIALECT_UCI, DIALECT_UGI } Dialect;

#endif
