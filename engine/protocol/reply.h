/* Output of the protocol: whole lines, through the session's driver. */
#ifndef PROTOCOL_REPLY_H
#define PROTOCOL_REPLY_H

#include "protocol/session.h"

#define REPLY_ERROR "info string error: "

/* A line that is put together piece by piece. */
typedef struct {
    char text[2048];
    int length;
} Reply;

void reply_append(Reply *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* " KEYWORD M M ...", in the session's notation; nothing if there are no moves. */
void reply_append_moves(Reply *line, const Session *session, const char *keyword, const Move *moves,
                        int count);
void reply_send(const Session *session, Reply *line);
void reply(const Session *session, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Warns that a command skips `word`, unless that is NULL. */
void reply_unknown_word(const Session *session, const char *command, const char *word);

#endif
