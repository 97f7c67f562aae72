/* Output of the protocol: whole lines, through the session's driver. */
#ifndef PROTOCOL_REPLY_H
#define PROTOCOL_REPLY_H

#include "protocol/session.h"

/* A line that is put together piece by piece. */
typedef struct {
    char text[4096];
    int length;
} Reply;

void reply_append(Reply *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* " KEYWORD M M ...", in the session's notation; nothing if there are no moves. */
void reply_append_moves(Reply *line, const Session *session, const char *keyword, const Move *moves,
                        int count);
/* " KEYWORD SCORE", for the player to act in the session's position. Unless `distance` is given,
 * it follows from the score. */
void reply_append_score(Reply *line, const Session *session, const char *keyword, Score score,
                        Distance distance);
void reply_send(const Session *session, Reply *line);
void reply(const Session *session, const char *format, ...) __attribute__((format(printf, 2, 3)));

void reply_error(const Session *session, ErrorCode code, const char *cause);

/* Warns that a command skips `word`, unless that is NULL. */
void reply_unknown_word(const Session *session, const char *command, const char *word);

#endif
