/* Output of the protocol: whole lines, through the session's driver. */
#ifndef PROTOCOL_REPLY_H
#define PROTOCOL_REPLY_H

#include "protocol/session.h"

#define REPLY_ERROR "info string error: "

/* A line that is put together piece by piece. */
typedef struct {
    char text[1024];
    int length;
} Reply;

void reply_append(Reply *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
void reply_send(const Session *session, Reply *line);
void reply(const Session *session, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
