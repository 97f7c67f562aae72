#include "notation/pgn_reader.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/movetext.h"

typedef struct {
    PgnRecord *record;
    const char *const *wanted;
    Geometry geometry;
    char fen[PGN_VALUE_SIZE];
    bool in_moves, in_comment;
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

static bool note_tag(Parser *parser, const char *name, const char *value, Error *error) {
    int wanted = text_index(parser->wanted, name);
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

static bool set_up(Parser *parser, Error *error) {
    Board start;
    board_init(&start, parser->geometry);
    if (*parser->fen && !fen_parse(&start, parser->geometry, parser->fen, error)) return false;
    game_init_from(&parser->record->game, &start);
    return true;
}

static bool read_line(Parser *parser, char *line, Error *error) {
    PgnRecord *record = parser->record;
    while (pgn_is_tag(line))
        if (!read_tag(parser, &line, error)) return false;
    if (*line == '%') return true; /* PGN's escape for a whole line */
    blank_annotations(parser, line);
    for (char *word; *(word = text_take_word(&line));) {
        bool is_first = !parser->in_moves;
        parser->in_moves = true;
        if (is_first && !set_up(parser, error)) return false;
        if (record->has_result) return error_set(error, "'%.40s' follows the result", word);
        record->has_result = movetext_is_result(word);
        for (char *end = strchr(word, '\0'); end > word && strchr("!?", end[-1]);) *--end = '\0';
        if (!record->has_result && !movetext_parse(&record->game, word, false, error)) return false;
    }
    return true;
}

static bool check_end(const Parser *parser, Error *error) {
    if (parser->in_comment || parser->variations > 0)
        return error_set(error, "a comment or a variation of this game is not closed");
    return parser->in_moves || error_set(error, "the game ends after its tags");
}

ReadStatus pgn_read(LineReader *lines, Geometry geometry, const char *const *wanted,
                    PgnRecord *record, Error *error) {
    *record = (PgnRecord){.line = lines->number};
    Parser parser = {.record = record, .wanted = wanted, .geometry = geometry};
    bool started = false, refused = false;
    Error cause;
    for (ReadStatus status; (status = line_reader_next(lines, &cause)) != READ_END;) {
        bool is_tag = pgn_is_tag(lines->line);
        if (is_tag && parser.in_moves) {
            line_reader_unread(lines);
            break;
        }
        if (!started) record->line = lines->number;
        started = true;
        if (refused) {
            parser.in_moves |= !is_tag && *text_trim(lines->line);
        } else if (status != READ_OK || !read_line(&parser, lines->line, &cause)) {
            refused = true;
            record->line = lines->number;
            *error = cause;
        }
    }
    if (!started) return READ_END;
    return !refused && check_end(&parser, error) ? READ_OK : READ_REFUSED;
}
