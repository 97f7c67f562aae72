/* The -log file: every line to and from the engines, with its time. Any thread may write. */
#ifndef MATCH_TRAFFIC_LOG_H
#define MATCH_TRAFFIC_LOG_H

#include "base/error.h"

bool traffic_log_open(const char *path, Error *error);

/* Does nothing unless the log is open. `game` counts from 1, and is 0 outside any. */
void traffic_log_write(int game, const char *engine, char direction, const char *text);

/* Fails once a line has been lost. */
bool traffic_log_check(Error *error);

void traffic_log_close(void);

#endif
