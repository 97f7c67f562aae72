#include "match/setting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

#define MAX_SECONDS 1e6

const char *setting_value(const char *word, const char *key) {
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

bool setting_to_switch(const char *text, const char *name, bool *value, Error *error) {
    int index;
    if (!setting_to_choice(text, name, "yes|no|true|false", &index, error)) return false;
    *value = index % 2 == 0;
    return true;
}

bool setting_to_int(const char *text, const char *name, int least, int most, int *value,
                    Error *error) {
    long long number;
    if (!text_to_integer(text, name, least, most, &number, error)) return false;
    *value = (int)number;
    return true;
}

bool setting_to_real(const char *text, const char *name, double least, double most, double *value,
                     Error *error) {
    char *end;
    *value = strtod(text, &end);
    return (end != text && !*end && *value >= least && *value <= most) ||
           error_set(error, "%s must be a number from %.7g to %.7g, not '%.40s'", name, least, most,
                     text);
}

bool setting_to_time(const char *text, const char *name, double least, Microseconds *value,
                     Error *error) {
    double seconds;
    if (!setting_to_real(text, name, least, MAX_SECONDS, &seconds, error)) return false;
    *value = llround(seconds * SECOND);
    return true;
}
