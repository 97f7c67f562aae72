#include "protocol/arguments.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/notation.h"
#include "protocol/position.h"
#include "protocol/reply.h"

/* Thirty years, and still far from overflow when counted in nanoseconds. */
#define MAX_MILLISECONDS 1000000000000LL

typedef struct {
    const char *word, *commands;
    Argument argument;
    long long least, most; /* both 0 unless it takes a number */
} Keyword;

/* A harness with a margin sends clocks that are below zero. */
static const Keyword KEYWORDS[] = {
    {"wtime", "go", ARGUMENT_FIRST_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"p1time", "go", ARGUMENT_FIRST_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"btime", "go", ARGUMENT_SECOND_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"p2time", "go", ARGUMENT_SECOND_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"winc", "go", ARGUMENT_FIRST_INCREMENT, 0, MAX_MILLISECONDS},
    {"p1inc", "go", ARGUMENT_FIRST_INCREMENT, 0, MAX_MILLISECONDS},
    {"binc", "go", ARGUMENT_SECOND_INCREMENT, 0, MAX_MILLISECONDS},
    {"p2inc", "go", ARGUMENT_SECOND_INCREMENT, 0, MAX_MILLISECONDS},
    {"movestogo", "go", ARGUMENT_MOVES_TO_GO, 0, INT_MAX},
    {"movetime", "go grade explain puzzle", ARGUMENT_MOVETIME, 0, MAX_MILLISECONDS},
    {"depth", "go", ARGUMENT_DEPTH, 0, INT_MAX},
    {"nodes", "go grade explain puzzle", ARGUMENT_NODES, 0, LLONG_MAX},
    {"mate", "go", ARGUMENT_MATE, 1, INT_MAX},
    {"perft", "go", ARGUMENT_PERFT, 0, MAX_CELLS},
    {"infinite", "go", .argument = ARGUMENT_INFINITE},
    {"ponder", "go", .argument = ARGUMENT_PONDER},
    {"searchmoves", "go", .argument = ARGUMENT_SEARCHMOVES},
    {"move", "grade explain", .argument = ARGUMENT_MOVE},
    {"seed", "puzzle", ARGUMENT_SEED, 0, UINT32_MAX},
    {"length", "puzzle", ARGUMENT_LENGTH, 1, MAX_PUZZLE_LENGTH},
    {"defence", "puzzle", .argument = ARGUMENT_DEFENCE},
};

static const Keyword *find_keyword(const char *word, const char *command) {
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++)
        if (strcmp(word, KEYWORDS[i].word) == 0 && strstr(KEYWORDS[i].commands, command))
            return &KEYWORDS[i];
    return NULL;
}

static bool parse_move(const Game *game, const char *word, long long *value, Error *error) {
    Move move;
    if (!move_parse_in_game(game, word, &move, error)) return false;
    *value = move;
    return true;
}

/* A script that computes its clocks sends fractions of a millisecond, which are dropped. */
static bool parse_time(const Keyword *keyword, const char *word, long long *value, Error *error) {
    char *end;
    double time = strtod(word, &end);
    if (*end || !(time >= (double)keyword->least && time <= (double)keyword->most))
        return error_set(error, "%s must be a number from %lld to %lld, not '%.40s'", keyword->word,
                         keyword->least, keyword->most, word);
    *value = (long long)time;
    return true;
}

static bool take_value(const Keyword *keyword, const Game *game, char **text, long long *value,
                       Error *error) {
    bool is_move = keyword->argument == ARGUMENT_MOVE;
    if (!is_move && !keyword->most) return true;
    const char *word = text_take_word(text);
    if (!*word)
        return error_set(error, "%s needs a %s", keyword->word, is_move ? "column" : "number");
    if (is_move) return parse_move(game, word, value, error);
    if (keyword->most == MAX_MILLISECONDS) return parse_time(keyword, word, value, error);
    return text_to_integer(word, keyword->word, keyword->least, keyword->most, value, error);
}

bool arguments_parse(Arguments *arguments, const Session *session, const char *command, char *text,
                     Error *error) {
    *arguments = (Arguments){0};
    const Game *game = &session->game;
    long long move, *moves = &arguments->values[ARGUMENT_SEARCHMOVES];
    const char *unknown = NULL;
    for (Argument last = ARGUMENT_COUNT; *text;) {
        const char *word = text_take_word(&text);
        const Keyword *keyword = find_keyword(word, command);
        if (keyword) {
            last = keyword->argument;
            arguments->given[last] = true;
            if (!take_value(keyword, game, &text, &arguments->values[last], error)) return false;
        } else if (last == ARGUMENT_SEARCHMOVES && position_may_be_moves(session, word)) {
            if (!parse_move(game, word, &move, error)) return error_prefix(error, "searchmoves");
            *moves |= 1LL << move;
        } else if (!unknown) {
            unknown = word;
        }
    }
    if (arguments->given[ARGUMENT_SEARCHMOVES] && !*moves)
        return error_set(error, "searchmoves needs at least one move");
    reply_unknown_word(session, command, unknown);
    return true;
}

long long arguments_limit(const Arguments *arguments, Argument argument, long long most) {
    long long value = arguments->values[argument];
    return !arguments->given[argument] ? 0 : value < 1 ? 1 : value > most ? most : value;
}
