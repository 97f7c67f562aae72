#include "game/geometry.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"

/* A bitboard needs a spare bit above each column. */
bool geometry_check_area(Geometry geometry, Error *error) {
    return geometry.width * (geometry.height + 1) <= MAX_CELLS ||
           error_set(error, "a %dx%d board is too large: width x (height + 1) must be at most %d",
                     geometry.width, geometry.height, MAX_CELLS);
}

static bool is_side(long length) { return length >= MIN_SIDE && length <= MAX_SIDE; }

bool geometry_parse_size(Geometry *geometry, const char *text, const char *flag, Error *error) {
    char *end;
    long width = strtol(text, &end, 10);
    long height = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || !is_side(width) || !is_side(height))
        return error_set(error, "%s must be WIDTHxHEIGHT, each from %d to %d, not '%.40s'", flag,
                         MIN_SIDE, MAX_SIDE, text);
    Geometry sized = {(int)width, (int)height, geometry->connect};
    if (!geometry_check_area(sized, error)) return false;
    *geometry = sized;
    return true;
}

bool geometry_parse_connect(Geometry *geometry, const char *text, const char *flag, Error *error) {
    long long length;
    if (!text_to_integer(text, flag, MIN_CONNECT, MAX_CONNECT, &length, error)) return false;
    geometry->connect = (int)length;
    return true;
}

bool geometry_read_size(const Flag *flag, const Clause *clause, Error *error) {
    return geometry_parse_size(flag->target, *clause->words, clause->name, error);
}

bool geometry_read_connect(const Flag *flag, const Clause *clause, Error *error) {
    return geometry_parse_connect(flag->target, *clause->words, clause->name, error);
}
