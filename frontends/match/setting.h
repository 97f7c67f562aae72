/* The KEY=VALUE words that follow a flag. They are declared as flags whose name is the key. */
#ifndef MATCH_SETTING_H
#define MATCH_SETTING_H

#include "base/clock.h"
#include "base/flags.h"

/* The value if `word` sets `key`, or else NULL. */
char *setting_value(char *word, const char *key);

/* Reads the clause's words. The list ends in a setting without a name, which is given any other
 * word whole. */
bool settings_apply(const Flag *settings, const Clause *clause, Error *error);

FlagReader setting_read_choice, setting_read_either, setting_read_switch, setting_read_real,
    setting_read_time, setting_refuse;

/* The first sets an enum to the index of its word, and the second a bool. */
#define SETTING_CHOICE(to, words) .value = (words), FLAG_WITH(setting_read_choice, to)
#define SETTING_EITHER(to, words) .value = (words), FLAG_AS(bool, setting_read_either, to)
#define SETTING_NONE_BUT(keys) .value = (keys), .read = setting_refuse
#define SETTING_SWITCH(to) FLAG_AS(bool, setting_read_switch, to)
#define SETTING_TIME(to) FLAG_AS(Microseconds, setting_read_time, to)
#define SETTING_REAL(to, a, b) FLAG_AS(double, setting_read_real, to), .least = (a), .most = (b)

/* `choices` is as "uci|ugi"; `index` receives the place of `text` among them. */
bool setting_to_choice(const char *text, const char *name, const char *choices, int *index,
                       Error *error);

bool setting_to_int(const char *text, const char *name, int least, int most, int *value,
                    Error *error);

bool setting_to_real(const char *text, const char *name, double least, double most, double *value,
                     Error *error);

/* Reads seconds, as in "0.5" or "0.5s", from `least` up to about eleven days. */
bool setting_to_time(const char *text, const char *name, double least, Microseconds *value,
                     Error *error);

#endif
