/* The KEY=VALUE words that follow a flag. */
#ifndef MATCH_SETTING_H
#define MATCH_SETTING_H

#include "base/clock.h"
#include "base/error.h"

/* The value if `word` sets `key`, or else NULL. */
const char *setting_value(const char *word, const char *key);

/* `choices` is as "uci|ugi"; `index` receives the place of `text` among them. */
bool setting_to_choice(const char *text, const char *name, const char *choices, int *index,
                       Error *error);

/* Takes yes or no, and true or false. */
bool setting_to_switch(const char *text, const char *name, bool *value, Error *error);

bool setting_to_int(const char *text, const char *name, int least, int most, int *value,
                    Error *error);

bool setting_to_real(const char *text, const char *name, double least, double most, double *value,
                     Error *error);

/* Reads seconds, from `least` up to about eleven days. */
bool setting_to_time(const char *text, const char *name, double least, Microseconds *value,
                     Error *error);

#endif
