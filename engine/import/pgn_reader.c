#include "import/pgn_reader.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/swap.h"
#include "import/position_text.h"
#include "import/record.h"
#include "notation/movetext.h"
#include "notation/notation.h"

/* Each move may have a number, and periods apart from that. */
enum { MAX_WORDS = 4 * MAX_CELLS, WORD_ROOM = 8 };

typedef struct {
    PgnRecord *record;
    TextDialect dialect;
    Geometry geometry; /* as the tags name it */
    int swap_after;
    char fen[PGN_VALUE_SIZE];
    bool has_tags, in_moves, in_comment;
    long long variations; /* how many are open */
    int count;            /* of the words so far, which are played when all are known */
    char *last, *end;
    long long lines[MAX_WORDS];
    char words[MAX_WORDS * WORD_ROOM];
} PgnParser;

/* The opening quote of the tag that starts the line, or NULL. */
static const char *find_value(const char *line) {
    line = text_skip_spaces(line);
    if (*line != '[' || !isalpha((unsigned char)*(line = text_skip_spaces(line + 1)))) return NULL;
    while (isalnum((unsigned char)*line) || *line == '_') line++;
    line = text_skip_spaces(line);
    return *line == '"' ? line : NULL;
}

bool pgn_is_tag(const char *line) { return find_value(line) != NULL; }

bool pgn_is_comment(const char *line) {
    const char *close = *line == '{' && !strpbrk(line, "\"'") ? strchr(line, '}') : NULL;
    return *line == '%' || (*line == ';' && !isdigit((unsigned char)line[1])) ||
           (close && close > line + 1 && !*text_skip_spaces(close + 1) && !strstr(line, "moves:"));
}

bool pgn_starts_moves(const char *text) {
    return *text == '1' &&
           (text[1] == ')' ||
            (isblank((unsigned char)text[1]) && cell_length(text_skip_spaces(text + 1))) ||
            (text[1] == '.' && !text_holds_only(text, TEXT_DIGITS ".,;eE+-") && text[2] != '0' &&
             text[2] != '.'));
}

bool pgn_continues_game(const char *text, bool may_be_reply) {
    size_t word = strcspn(text, TEXT_SPACES);
    const char *second = text_skip_spaces(text + word);
    if (movetext_is_result(text)) return true;
    if (!isalnum((unsigned char)*text) || pgn_starts_moves(text)) return false;
    if (word <= 2 && isdigit((unsigned char)*text) && cell_length(second)) return true;
    if (may_be_reply && (word == 1 || word == cell_length(text) || word == swap_length(text)) &&
        (!*second || movetext_is_result(second)))
        return true;
    for (; *text && *text != '#'; text = text_skip_spaces(text + strcspn(text, TEXT_SPACES))) {
        size_t length = movetext_number_length(text);
        if (length)
            return length <= sizeof "1..." && !strstr(text, "E+") && text[length] != '0' &&
                   !text_holds_only(text, TEXT_DIGITS ".,");
    }
    return false;
}

static bool note_tag(PgnParser *parser, const char *name, const char *value, Error *error) {
    const char *const *tags = parser->dialect.wanted_tags;
    int wanted = tags ? text_index(tags, name) : -1;
    if (wanted >= 0) snprintf(parser->record->values[wanted], PGN_VALUE_SIZE, "%s", value);
    if (strcasecmp(name, "FEN") == 0) snprintf(parser->fen, sizeof parser->fen, "%s", value);
    if (strcasecmp(name, "SwapAfter") == 0)
        return swap_parse_rule(&parser->swap_after, value, "the SwapAfter tag", error);
    char called[64];
    snprintf(called, sizeof called, "the %.40s tag", name);
    return field_take_size(&(Field){called, value, field_role(name, &parser->dialect)},
                           &parser->geometry, error);
}

/* Reads the tag at `*line` and moves past it. */
static bool read_tag(PgnParser *parser, char **line, Error *error) {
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
static void blank_annotations(PgnParser *parser, char *line) {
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
        if (was_inside || parser->in_comment || parser->variations != 0 || in_glyph) *line = ' ';
    }
}

/* Periods may stand apart from their number. Among letters they may be missing. */
static bool add_word(PgnParser *parser, char *word, long long line, Error *error) {
    if (parser->record->has_result) return error_set(error, "'%.40s' follows the result", word);
    if ((parser->record->has_result = movetext_is_result(word))) return true;
    for (char *end = strchr(word, '\0'); end > word && strchr("!?+#", end[-1]);) *--end = '\0';
    bool follows_number = parser->count > 0 && text_holds_only(parser->last, TEXT_DIGITS);
    if (follows_number && !swap_length(word) &&
        (*word == '.' || (isalpha((unsigned char)*word) &&
                          (parser->count == 1 || isalpha((unsigned char)parser->last[-2])))))
        parser->end = stpcpy(parser->end, ".");
    if (!*(word += strspn(word, "."))) return true;
    if (parser->count == MAX_WORDS ||
        strlen(word) + 3 > (size_t)(parser->words + sizeof parser->words - parser->end))
        return error_set(error, "the game has more moves than any board holds");
    parser->lines[parser->count++] = line;
    parser->last = stpcpy(parser->end, " ");
    parser->end = stpcpy(parser->last, word);
    return true;
}

static bool read_line(PgnParser *parser, char *line, long long number, Error *error) {
    if (*line == '%') return true; /* PGN's escape for a whole line */
    while (!parser->in_comment && pgn_is_tag(line))
        if (!read_tag(parser, &line, error)) return false;
    blank_annotations(parser, line);
    for (char *word; *(word = text_take_word(&line));) {
        parser->in_moves = true;
        if (!add_word(parser, word, number, error)) return false;
    }
    return true;
}

/* "1 4 4 2 5 3" is four moves or six. */
static bool may_lack_periods(const char *words, int count, int first_number) {
    for (int i = 0; i < count; i++) {
        char *end;
        long number = strtol(words, &end, 10);
        if (end == words || (*end && *end != ' ') || (i % 3 == 0 && number != first_number + i / 3))
            return false;
        words = end;
    }
    return count > 1 && count % 3 != 1;
}

/* cutegames puts a line of its openings file in the FEN tag, which may be "startpos moves 4 4". */
static bool play_words(PgnParser *parser, Error *error) {
    PgnRecord *record = parser->record;
    Imported opening;
    if (parser->in_comment || parser->variations > 0)
        return error_set(error, "a comment or a variation of this game is not closed");
    if (!parser->in_moves) return error_set(error, "the game ends after its tags");
    if (!dialect_take_board(&parser->dialect, parser->geometry, error) ||
        !position_text_parse(&opening, parser->fen, NULL, &parser->dialect, error))
        return false;
    game_init_from(&record->game, &opening.game.board);
    record->game.swap_after = parser->swap_after;
    /* Who holds which colour would be lost with the opening's moves. */
    if (opening.game.is_swapped) record->game = opening.game;
    if (may_lack_periods(parser->words, parser->count, 1) ||
        may_lack_periods(parser->words, parser->count, opening.game.board.ply / 2 + 1))
        return error_set(error, "every third number may be a move or a move number; put a period "
                                "after each move number");
    const char *fault = parser->words;
    if (movetext_play(&record->game, &fault, parser->dialect.zero_based, error)) return true;
    int word = 0;
    for (const char *next = parser->words + 1; next < fault; next++) word += *next == ' ';
    record->line = parser->lines[word];
    return false;
}

/* Without tags, and so perhaps without a result, a game ends where the next line is not its own. */
static bool goes_on(const PgnParser *parser, LineReader *lines, bool is_pgn) {
    if (parser->in_comment || parser->variations > 0) return true;
    if (parser->record->has_result) return false;
    if (parser->has_tags || !parser->in_moves) return true;
    Peek peek = {0};
    for (bool is_apart = false; line_reader_peek(lines, &peek); is_apart = true) {
        const char *text = text_skip_spaces(peek.line);
        if (*text)
            return pgn_continues_game(text, !is_apart && parser->count % 3 == 2) ||
                   (is_pgn && !is_apart && !pgn_starts_moves(text));
    }
    return false;
}

ReadStatus pgn_read(LineReader *lines, TextDialect dialect, bool is_pgn, PgnRecord *record,
                    Error *error) {
    *record = (PgnRecord){.line = lines->number};
    dialect.zero_based &= !is_pgn;
    PgnParser parser = {.record = record, .dialect = dialect, .geometry = dialect.geometry};
    parser.end = parser.words;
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
        if ((status != READ_OK || !read_line(&parser, lines->line, lines->number, &cause)) &&
            !refused) {
            refused = true;
            record->line = lines->number;
            *error = cause;
        }
        if (!goes_on(&parser, lines, is_pgn)) break;
    }
    if (!started) return READ_END;
    return !refused && play_words(&parser, error) ? READ_OK : READ_REFUSED;
}
