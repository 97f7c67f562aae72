#include "import/record.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/geometry.h"
#include "import/position_text.h"
#include "import/spreadsheet.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name that is declared */
#define EACH_FIELD(field, record)                                                                  \
    for (const Field *field = (record)->fields; field < (record)->fields + (record)->count; field++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* In lower case, and without spaces or underscores. */
static const char *const NAMES[] = {
    [ROLE_POSITION] =
        (" moves position positions fen sequence pos board grid movesequence movelist "
         "movehistory history movetext "),
    [ROLE_GAME] = " opening openings game games ",
    [ROLE_START] = " from setup root prefix ",
    [ROLE_MOVER] = " currentplayer nextplayer activeplayer stm ",
    [ROLE_PLAYER] = " mark player side next mover current colour color ",
    [ROLE_STARTER] = (" first firstplayer firstdisc firstmover starter startplayer startingplayer "
                      "started whostarted starts "),
    [ROLE_ZERO_BASED] = " zerobased zeroindexed ",
    [ROLE_WIDTH] = " columns cols width ",
    [ROLE_HEIGHT] = " rows height ",
    [ROLE_CONNECT] = " inarow xinrow connect ",
    [ROLE_SIZE] = " size boardsize ",
    [ROLE_REMARK] = (" score scores value eval result id index name note notes comment date nodes "
                     "time lower upper "),
};

FieldRole field_role(const char *name, const TextDialect *dialect) {
    if (dialect->column && strcasecmp(name, dialect->column) == 0) return ROLE_CHOSEN;
    char word[40] = " ", *end = word + 1;
    for (const char *next = name; *next && end < word + sizeof word - 2; next++)
        if (!strchr(" _-#", *next)) *end++ = (char)tolower((unsigned char)*next);
    *end = ' ';
    if (text_holds_only(name, TEXT_DIGITS)) return ROLE_REMARK; /* as a column's score */
    for (FieldRole role = ROLE_POSITION; role < ROLE_UNKNOWN; role++)
        if (NAMES[role] && strstr(NAMES[role], word)) return role;
    if (strstr(word, "tomove") || strstr(word, "toplay") || strstr(word, " whose"))
        return ROLE_MOVER;
    if (strstr(word, "turn ") && !strstr(word, "return")) return ROLE_PLAYER; /* or a count */
    if (strstr(word, " start") || strstr(word, " init")) return ROLE_START;
    return strstr(name, "_board") || strstr(name, "Board") ? ROLE_OTHER_BOARD : ROLE_UNKNOWN;
}

bool field_take_size(const Field *field, Geometry *geometry, Error *error) {
    FieldRole role = field->role;
    if (role < ROLE_WIDTH || role > ROLE_SIZE || !field->value) return true;
    if (role == ROLE_SIZE)
        return !strchr(field->value, 'x') ||
               geometry_parse_size(geometry, field->value, field->name, error);
    double value = strtod(field->value, NULL);
    int most = role == ROLE_CONNECT ? MAX_CONNECT : MAX_SIDE;
    if (value >= MIN_SIDE && value <= most)
        *(role == ROLE_WIDTH    ? &geometry->width
          : role == ROLE_HEIGHT ? &geometry->height
                                : &geometry->connect) = (int)value;
    else if (value != 0)
        return error_set(error, "%s must be from %d to %d, not %g", field->name, MIN_SIDE, most,
                         value);
    return true;
}

/* The mark of the disc that a value names, 'F' or 'S' for the first or second player, or 0.
 */
static char named_mark(const char *value) {
    static const char *const PLAYERS[] = {"first",   "second",   "p1",       "p2",       "player1",
                                          "player2", "player 1", "player 2", "player_0", "player_1",
                                          "w",       "b",        NULL};
    int player = text_index(PLAYERS, value);
    if (player >= 0) return "FS"[player % 2];
    GridRow cell = grid_row_of(value, 0);
    return cell.width == 1 && strchr("012mXOryRYB", *cell.marks) ? *cell.marks : '\0';
}

bool record_take_settings(const Fields *record, TextDialect *dialect, Error *error) {
    Geometry geometry = dialect->geometry;
    EACH_FIELD(field, record) {
        if (!field->value) continue;
        if (!field_take_size(field, &geometry, error)) return false;
        if (field->role == ROLE_STARTER) dialect->starter = named_mark(field->value);
        if (field->role == ROLE_MOVER ||
            (field->role == ROLE_PLAYER && isalpha((unsigned char)*field->value) &&
             strcasecmp(field->name, "turn") == 0))
            dialect->mover = named_mark(field->value);
        if (field->role == ROLE_ZERO_BASED) dialect->zero_based = strchr("tTyY1", *field->value);
    }
    return dialect_take_board(dialect, geometry, error);
}

/* Beside cells a field names one of their discs. Elsewhere 1 and red start, unless a field says
 * otherwise, and X and O say nothing. */
static bool check_player(const Field *field, const Imported *position, char starter, Error *error) {
    static const char LATTER[] = "2mOyYBS";
    char mark = named_mark(field->value);
    bool is_cells = position->form == GIVEN_AS_CELLS, is_starter = field->role == ROLE_STARTER;
    if (!mark || position->game.board.result != RESULT_NONE ||
        (!is_cells && (is_starter || (strchr("XO", mark) && !starter))))
        return true;
    bool is_disc = strchr(position->first_disc ? "XOryRYB" : "12mry", mark);
    bool latter_started =
        is_cells ? is_disc && position->latter_started : starter && strchr(LATTER, starter);
    int plies = is_starter ? 0 : position->game.board.ply;
    return (plies + latter_started) % 2 == (strchr(LATTER, mark) != NULL) ||
           (strcasecmp(field->name, "turn") == 0 && mark - '0' == plies) ||
           error_set(error, "the %.40s is %.10s, but after %d discs the other player is to move",
                     field->name, field->value, plies);
}

static bool is_number(const char *value) {
    return value && *value && text_holds_only(value, TEXT_DIGITS ".");
}

/* The value, if it could be a count of moves, or -1. */
static int count_in(const Field *field, Geometry geometry) {
    double value = is_number(field->value) ? strtod(field->value, NULL) : -1;
    return value <= geometry_cells(geometry) ? (int)value : -1;
}

/* Columns named as cells, from a1, say where they are. Others run row by row from the top. */
static bool parse_cells(const Field *first, Imported *position, const TextDialect *dialect,
                        Error *error) {
    int width = dialect->geometry.width, height = dialect->geometry.height;
    char marks[MAX_CELLS + 1] = "";
    memset(marks, STRAY_MARK, (size_t)geometry_cells(dialect->geometry));
    bool has_places = strlen(first->name) <= 3 && tolower(*first->name) == 'a' &&
                      tolower(*first[width * height - 1].name) == 'a' + width - 1;
    for (int i = 0; i < width * height; i++) {
        const char *value = first[i].value ? first[i].value : "_", *name = first[i].name;
        GridRow cell = grid_row_of(value, 0);
        long column = has_places ? tolower(*name) - 'a' : i % width,
             row = has_places ? height - strtol(name + 1, NULL, 10) : i / width;
        if (cell.width == 1 && column >= 0 && column < width && row >= 0 && row < height)
            marks[row * width + column] = *cell.marks;
    }
    TextDialect told = *dialect; /* as for a line of the UCI data set */
    if (strchr(marks, 'b') && !told.starter && !told.mover) told.starter = 'X';
    return grid_settle(position, marks, &told, error);
}

static bool parse_field(const Field *field, const Board *start, Imported *position,
                        const TextDialect *dialect, Error *error) {
    return field->role == ROLE_CELLS
               ? parse_cells(field, position, dialect, error)
               : position_text_parse(position, field->value, start, dialect, error);
}

static bool reads(const Field *field, Imported *position, const TextDialect *dialect) {
    return (field->value || field->role == ROLE_CELLS) &&
           parse_field(field, NULL, position, dialect, &(Error){0});
}

/* Of two fields in one role, the one that reads, is more than a count, or is cells comes first. */
static int rank(const Field *field, const TextDialect *dialect) {
    Imported position;
    if (!reads(field, &position, dialect)) return field->value ? 2 : 3;
    if (position.game.board.ply == 0 || count_in(field, dialect->geometry) >= 0) return 1;
    return position.form == GIVEN_AS_CELLS ? -1 : 0;
}

static bool is_same_board(const Game *one, const Game *other) {
    return memcmp(one->board.cells, other->board.cells, sizeof one->board.cells) == 0;
}

/* As a FEN or a list of cells does. Spares other fields the reading. */
static bool looks_like_board(const Field *field) {
    const char *value = field->value;
    return value &&
           ((strchr(value, '/') != strrchr(value, '/') && strpbrk(value, "ryPp")) ||
            (*value == '[' && strchr(value, '0') && strlen(value) > 2 * MIN_SIDE * MIN_SIDE));
}

/* Whether `other` may be the position that was meant, or its start, in place of `chosen`. */
static bool is_rival(const Field *other, const Field *chosen, const Imported *position,
                     TextDialect dialect) {
    const Game *game = &position->game;
    bool is_moves = position->form == GIVEN_AS_MOVES, is_unknown = other->role == ROLE_UNKNOWN;
    int count = is_moves ? count_in(chosen, dialect.geometry) : -1;
    if (other->role > ROLE_START && is_number(chosen->value) &&
        strncasecmp(chosen->name, "game", 4) == 0)
        return true;
    if (is_unknown ? count < 0 && !(is_moves && looks_like_board(other)) : other->role > ROLE_GAME)
        return false;
    if (other->role > chosen->role && !is_moves) return false;
    Imported rival;
    dialect.zero_based ^= true; /* a board is the same however its history counts columns */
    if (!is_moves && reads(other, &rival, &dialect) && is_same_board(game, &rival.game))
        return false;
    dialect.zero_based ^= true;
    if (!reads(other, &rival, &dialect))
        return other->role == ROLE_POSITION && other->value &&
               !spreadsheet_is_missing(other->value) &&
               count_in(other, dialect.geometry) != game->board.ply &&
               (!is_moves || strpbrk(other->value, "/["));
    int plies = rival.game.board.ply;
    if ((plies == 0 && (is_moves || rival.form == GIVEN_AS_MOVES)) ||
        is_same_board(game, &rival.game))
        return false;
    if (is_unknown)
        return rival.form != GIVEN_AS_MOVES ||
               (plies > 1 && (plies == count || (plies + 1) / 2 == count));
    if (strncasecmp(other->name, "game", 4) == 0) return count >= 0 && plies > 2;
    if (other->role == ROLE_GAME) /* an opening is the start of its game */
        return plies > game->length ||
               memcmp(rival.game.moves, game->moves, sizeof(Move) * (size_t)plies) != 0;
    /* After a FEN, a count that reads as moves may be those. */
    return count_in(other, dialect.geometry) != game->board.ply || position->form == GIVEN_AS_FEN;
}

static bool suggest_column(Error *error) {
    return error_advise(error, NEEDS_COLUMN, "name the one that holds the position with --column");
}

/* Plays moves from their start: a field named so, or a FEN beside the moves that the user has
 * chosen, unless they lead to it. */
static bool parse_chosen(const Fields *record, const Field *chosen, Imported *position,
                         const TextDialect *dialect, Error *error) {
    bool is_read = parse_field(chosen, NULL, position, dialect, error);
    if (is_read && position->form != GIVEN_AS_MOVES) return true;
    Imported start;
    EACH_FIELD(field, record) {
        bool is_named = field->role == ROLE_START; /* though it may be a time */
        if (!is_named && !(dialect->column && field->role == ROLE_POSITION)) continue;
        if (!looks_like_board(field) && !(is_named && reads(field, &start, dialect))) continue;
        if (!parse_field(field, NULL, &start, dialect, error))
            return error_prefix(error, "%.40s", field->name);
        if (!is_named && (start.form == GIVEN_AS_MOVES ||
                          (is_read && is_same_board(&start.game, &position->game))))
            continue;
        if (start.game.board.ply > 0 && start.form != GIVEN_AS_FEN &&
            (!is_named || start.form == GIVEN_AS_MOVES))
            return error_set(
                error,
                "the moves may or may not include those of '%.40s'; if not, give it as a FEN",
                field->name);
        position->given = NULL;
        return parse_field(chosen, &start.game.board, position, dialect, error);
    }
    return is_read;
}

bool record_read(const Fields *record, TextDialect dialect, Imported *position, Error *error) {
    bool zero_based = dialect.zero_based, is_log = false;
    if (!record_take_settings(record, &dialect, error)) return false;
    const Field *chosen = NULL;
    EACH_FIELD(field, record) {
        if (field->role <= (dialect.column ? ROLE_CHOSEN : ROLE_GAME) &&
            (!chosen ||
             (field->role == chosen->role ? rank(field, &dialect) < rank(chosen, &dialect)
                                          : field->role < chosen->role)))
            chosen = field;
        is_log |= field->role == ROLE_PLAYER || strstr(field->name, "ply") ||
                  strstr(field->name, "number") || strncasecmp(field->name, "game", 4) == 0;
    }
    if (!chosen && dialect.column)
        return error_set(error, "no column or key is named '%.40s'", dialect.column);
    if (!chosen)
        return error_set(error, "no column or key is named moves, position, fen or the like") ||
               suggest_column(error);
    if (chosen->role != ROLE_CELLS && !(position->given = chosen->value))
        return error_set(error, "the position is missing: '%.40s' is empty", chosen->name);
    if (!parse_chosen(record, chosen, position, &dialect, error)) return false;
    EACH_FIELD(field, record) {
        if (field != chosen && field->role != ROLE_REMARK && !dialect.column &&
            is_rival(field, chosen, position, dialect))
            return error_set(error, "the position may be in '%.40s' or in '%.40s'", chosen->name,
                             field->name) ||
                   suggest_column(error);
        if (field->role >= ROLE_MOVER && field->role <= ROLE_STARTER && field->value &&
            !check_player(field, position, dialect.starter, error))
            return false;
    }
    if (!dialect.column && position->game.length == 1 && is_number(chosen->value) && is_log &&
        record->count > 1 && strchr("pPgG", *chosen->name))
        return error_set(error, "'%.40s' may be a game's number, or one move of a game",
                         chosen->name) ||
               suggest_column(error);
    if (zero_based != dialect.zero_based ||
        (position->form == GIVEN_AS_CELLS && (dialect.mover || dialect.starter)))
        position->given = NULL;
    return true;
}
