#include "import/dialect.h"

#include "game/geometry.h"

bool dialect_take_board(TextDialect *dialect, Geometry named, Error *error) {
    if (dialect->any_board || geometry_equals(named, dialect->geometry))
        return geometry_check_area(dialect->geometry = named, error);
    error_set(error, "the game is on another board, %dx%d with lines of %d", named.width,
              named.height, named.connect);
    return error_advise(error, NEEDS_SIZE, "it needs --size %dx%d --connect %d", named.width,
                        named.height, named.connect);
}

const char *dialect_need_name(int code) {
    return (const char *[]){"", "zero-based", "first", "size", "column", "input"}[code];
}

bool dialect_add_advice(Error *error) {
    return error->code && error_set(error, "%s; %s", error->text, error->advice);
}

bool dialect_read_input(const Flag *flag, const Clause *clause, Error *error) {
    static const char *const NAMES[] = {"auto", "lines", "csv", "json", "pgn", "grid", NULL};
    int form = text_index(NAMES, *clause->words);
    *(InputForm *)flag->target = (InputForm)form;
    return form >= 0 || flag_refuse(clause, "auto, lines, csv, json, pgn or grid", error);
}
