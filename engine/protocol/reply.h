/* Output of the protocol: whole lines, flushed one by one, from any thread. */
#ifndef PROTOCOL_REPLY_H
#define PROTOCOL_REPLY_H

/* A line that is put together piece by piece. */
typedef struct {
    char text[1024];
    int length;
} Reply;

void reply_append(Reply *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
void reply_send(const Reply *line);

void reply(const char *format, ...) __attribute__((format(printf, 1, 2)));
void reply_error(const char *cause);

#endif
