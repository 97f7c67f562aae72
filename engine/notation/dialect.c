#include "notation/dialect.h"

#include "game/geometry.h"

bool dialect_take_board(TextDialect *dialect, Geometry named, Error *error) {
    if (!dialect->any_board && !geometry_equals(named, dialect->geometry))
        return error_set(error,
                         "the game is on another board, which needs --size %dx%d --connect %d",
                         named.width, named.height, named.connect);
    dialect->geometry = named;
    return geometry_check_area(named, error);
}
