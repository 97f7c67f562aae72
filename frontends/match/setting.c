#include "match/setting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

#define MAX_SECONDS 1e6

char *setting_value(char *word, const char *key) {
    size_t length = strlen(key);
    return strncmp(word, key, length) == 0 && word[length] == '=' ? word + length + 1 : NULL;
}

bool setting_to_choice(const char *text, const char *name, const char *choices, int *index,
                       Error *error) {
    const char *choice = choices;
    for (*index = 0; *choice; ++*index) {
        size_t length = strcspn(choice, "|");
        if (strlen(text) == length && strncasecmp(text, choice, length) == 0) return true;
        choice += length + (choice[length] == '|');
    }
    return error_set(error, "%s must be one of %s, not '%.40s'", name, choices, text);
}

bool setting_to_int(const char *text, const char *name, int least, int most, int *value,
                    Error *error) {
    long long number;
    if (!text_to_integer(text, name, least, most, &number, error)) return false;
    *value = (int)number;
    return true;
}

/* `unit` may follow the number. */
static bool parse_real(const char *text, const char *unit, const char *name, double least,
                       double most, double *value, Error *error) {
    char *end;
    *value = strtod(text, &end);
    return (end != text && (!*end || strcmp(end, unit) == 0) && *value >= least &&
            *value <= most) ||
           error_set(error, "%s must be a number from %.7g to %.7g, not '%.40s'", name, least, most,
                     text);
}

bool setting_to_real(const char *text, const char *name, double least, double most, double *value,
                     Error *error) {
    return parse_real(text, "", name, least, most, value, error);
}

bool setting_to_time(const char *text, const char *name, double least, Microseconds *value,
                     Error *error) {
    double seconds;
    if (!parse_real(text, "s", name, least, MAX_SECONDS, &seconds, error)) return false;
    *value = llround(seconds * SECOND);
    return true;
}

bool settings_apply(const Flag *settings, const Clause *clause, Error *error) {
    for (int i = 0; i < clause->count; i++) {
        const Flag *setting = settings;
        char *value;
        while (setting->name && !(value = setting_value(clause->words[i], setting->name)))
            setting++;
        Clause word = {setting->name, setting->name ? &value : &clause->words[i], 1};
        if (!setting->read(setting, &word, error)) return false;
    }
    return true;
}

bool setting_read_choice(const Flag *flag, const Clause *clause, Error *error) {
    return setting_to_choice(*clause->words, clause->name, flag->value, flag->target, error);
}

bool setting_read_either(const Flag *flag, const Clause *clause, Error *error) {
    int index;
    bool ok = setting_to_choice(*clause->words, clause->name, flag->value, &index, error);
    *(bool *)flag->target = index == 1;
    return ok;
}

bool setting_read_switch(const Flag *flag, const Clause *clause, Error *error) {
    int index;
    bool ok = setting_to_choice(*clause->words, clause->name, "yes|no|true|false", &index, error);
    *(bool *)flag->target = index % 2 == 0;
    return ok;
}

bool setting_read_real(const Flag *flag, const Clause *clause, Error *error) {
    return setting_to_real(*clause->words, clause->name, (double)flag->least, (double)flag->most,
                           flag->target, error);
}

bool setting_read_time(const Flag *flag, const Clause *clause, Error *error) {
    return setting_to_time(*clause->words, clause->name, 0.001, flag->target, error);
}

bool setting_refuse(const Flag *flag, const Clause *clause, Error *error) {
    return error_set(error, "'%.60s' is none of %s", *clause->words, flag->value);
}
