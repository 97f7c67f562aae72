#include "notation/pgn_reader.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/movetext.h"
#include "notation/plain.h"

typedef struct {
    PgnRecord *record;
    TextDialect dialect;
    Geometry geometry; /* as the tags name it */
    char fen[PGN_VALUE_SIZE];
    bool has_tags, in_moves, in_comment;
    long long variations; /* how many are open */
} Parser;

/* The opening quote of the tag that starts the line, or NULL. */
static const char *find_value(const char *line) {
    line += strspn(line, TEXT_SPACES);
    if (*line++ != '[' || !isalpha((unsigned char)*line)) return NULL;
    while (isalnum((unsigned char)*line) || *line == '_') line++;
    line += strspn(line, TEXT_SPACES);
    return *line == '"' ? line : NULL;
}

bool pgn_is_tag(const char *line) { return find_value(line) != NULL; }

bool pgn_is_comment(const char *line) {
    return *line == ';' || *line == '%' ||
           (*line == '{' && !strchr("\"'", *text_skip_spaces(line + 1)));
}

static bool note_tag(Parser *parser, const char *name, const char *value, Error *error) {
    const char *const *tags = parser->dialect.wanted_tags;
    int wanted = tags ? text_index(tags, name) : -1;
    if (wanted >= 0) snprintf(parser->record->values[wanted], PGN_VALUE_SIZE, "%s", value);
    if (strcasecmp(name, "FEN") == 0) snprintf(parser->fen, sizeof parser->fen, "%s", value);
    if (strcasecmp(name, "Size") == 0)
        return geometry_parse_size(&parser->geometry, value, "the Size tag", error);
    return strcasecmp(name, "Connect") != 0 ||
           geometry_parse_connect(&parser->geometry, value, "the Connect tag", error);
}

/* Reads the tag at `*line` and moves past it. */
static bool read_tag(Parser *parser, char **line, Error *error) {
    char *name = strchr(*line, '[') + 1, *quote = strchr(name, '"'), *next = quote + 1;
    char value[PGN_VALUE_SIZE];
    size_t length = 0;
    for (; *next && *next != '"'; next++) {
        next += *next == '\\' && next[1];
        if (length < sizeof value - 1) value[length++] = *next;
    }
    value[length] = *quote = '\0';
    text_make_printable(value);
    name = text_trim(name);
    if (*next) next += 1 + strspn(next + 1, TEXT_SPACES);
    if (*next != ']') return error_set(error, "the tag %.40s is not closed", name);
    *line = next + 1;
    return note_tag(parser, name, value, error);
}

/* Turns comments, variations and glyphs such as $2 into spaces. */
static void blank_annotations(Parser *parser, char *line) {
    for (bool in_glyph = false; *line; line++) {
        bool was_inside = parser->in_comment || parser->variations > 0;
        in_glyph = *line == '$' || (in_glyph && isdigit((unsigned char)*line));
        if (parser->in_comment || *line == '{') {
            parser->in_comment = *line != '}';
        } else if (*line == ';') {
            *line = '\0';
            return;
        } else {
            parser->variations += (*line == '(') - (*line == ')' && was_inside);
        }
        if (was_inside || parser->in_comment || parser->variations > 0 || in_glyph) *line = ' ';
    }
}

/* cutegames puts a line of its openings file in the FEN tag, which may be "startpos moves 4 4". */
static bool set_up(Parser *parser, Error *error) {
    Game opening;
    parser->dialect.zero_based = false;
    parser->dialect.zero_based_flag = NULL;
    if (!dialect_take_board(&parser->dialect, parser->geometry, error) ||
        !plain_parse(&opening, parser->fen, parser->dialect, &(char){0}, error))
        return false;
    game_init_from(&parser->record->game, &opening.board);
    return true;
}

/* The standard lets spaces stand between a move number and its periods, and among those. */
static bool read_word(PgnRecord *record, char *word, const char *rest, Error *error) {
    if (record->has_result) return error_set(error, "'%.40s' follows the result", word);
    record->has_result = movetext_is_result(word);
    word += strspn(word, ".");
    for (char *end = strchr(word, '\0'); end > word && strchr("!?+#", end[-1]);) *--end = '\0';
    if (*rest == '.' && *word && text_holds_only(word, TEXT_DIGITS))
        return movetext_check_number(&record->game, word, error);
    return record->has_result || movetext_parse(&record->game, word, false, error);
}

static bool read_line(Parser *parser, char *line, Error *error) {
    if (*line == '%') return true; /* PGN's escape for a whole line */
    while (pgn_is_tag(line))
        if (!read_tag(parser, &line, error)) return false;
    blank_annotations(parser, line);
    for (char *word; *(word = text_take_word(&line));) {
        bool is_first = !parser->in_moves;
        parser->in_moves = true;
        if ((is_first && !set_up(parser, error)) || !read_word(parser->record, word, line, error))
            return false;
    }
    return true;
}

static bool ends_in_result(char *line) {
    char *last = strrchr(text_trim(line), ' ');
    return movetext_is_result(last ? last + 1 : line);
}

/* A program may wait for the answer to a game, and a list may go on in another form. */
static bool is_complete(const Parser *parser, LineReader *lines) {
    if (parser->dialect.pgn_runs_on || parser->in_comment || parser->variations > 0) return false;
    if (!parser->record->has_result && parser->has_tags) return false;
    Peek peek = {0};
    bool is_apart = false, has_more;
    while ((has_more = line_reader_peek(lines, &peek, 0)) && !*text_skip_spaces(peek.line))
        is_apart = true;
    const char *next = text_skip_spaces(peek.line);
    return !has_more ||
           (!pgn_is_comment(next) && (is_apart || strncmp(next, "1.", 2) == 0) && parser->in_moves);
}

static bool check_end(const Parser *parser, Error *error) {
    if (parser->in_comment || parser->variations > 0)
        return error_set(error, "a comment or a variation of this game is not closed");
    return parser->in_moves || error_set(error, "the game ends after its tags");
}

ReadStatus pgn_read(LineReader *lines, TextDialect dialect, PgnRecord *record, Error *error) {
    *record = (PgnRecord){.line = lines->number};
    Parser parser = {.record = record, .dialect = dialect, .geometry = dialect.geometry};
    bool started = false, refused = false;
    Error cause;
    for (ReadStatus status; (status = line_reader_next(lines, &cause)) != READ_END;) {
        bool is_tag = pgn_is_tag(lines->line);
        if ((is_tag && parser.in_moves) || (started && text_is_fence(lines->line))) {
            line_reader_unread(lines);
            break;
        }
        if (!started) record->line = lines->number;
        started = true;
        parser.has_tags |= is_tag;
        bool has_result = ends_in_result(lines->line), is_blank = !*text_skip_spaces(lines->line);
        if (refused) {
            parser.in_moves |= !is_tag && !is_blank;
        } else if (status != READ_OK || !read_line(&parser, lines->line, &cause)) {
            refused = true;
            record->line = lines->number;
            *error = cause;
        }
        record->has_result |= refused && has_result;
        if (!is_blank && is_complete(&parser, lines)) break;
    }
    if (!started) return READ_END;
    return !refused && check_end(&parser, error) ? READ_OK : READ_REFUSED;
}
