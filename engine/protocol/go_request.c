#include "protocol/go_request.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "notation/notation.h"

/* Thirty years, and still far from overflow when counted in nanoseconds. */
#define MAX_MILLISECONDS 1000000000000LL

/* What we suppose to be on our clock, at most, when told only of the opponent's. */
enum { UNKNOWN_CLOCK_MILLISECONDS = 1000 };

typedef enum {
    FIRST_TIME,
    SECOND_TIME,
    FIRST_INCREMENT,
    SECOND_INCREMENT,
    MOVES_TO_GO,
    MOVETIME,
    DEPTH,
    NODES,
    MATE,
    PERFT,
    NUMBER_COUNT,
    INFINITE = NUMBER_COUNT,
    PONDER,
    SEARCHMOVES,
} Argument;

typedef struct {
    const char *word;
    Argument argument;
    long long least, most;
} Keyword;

/* A harness with a margin sends clocks that are below zero. */
static const Keyword KEYWORDS[] = {
    {"wtime", FIRST_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"p1time", FIRST_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"btime", SECOND_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"p2time", SECOND_TIME, -MAX_MILLISECONDS, MAX_MILLISECONDS},
    {"winc", FIRST_INCREMENT, 0, MAX_MILLISECONDS},
    {"p1inc", FIRST_INCREMENT, 0, MAX_MILLISECONDS},
    {"binc", SECOND_INCREMENT, 0, MAX_MILLISECONDS},
    {"p2inc", SECOND_INCREMENT, 0, MAX_MILLISECONDS},
    {"movestogo", MOVES_TO_GO, 0, INT_MAX},
    {"movetime", MOVETIME, 0, MAX_MILLISECONDS},
    {"depth", DEPTH, 0, INT_MAX},
    {"nodes", NODES, 0, LLONG_MAX},
    {"mate", MATE, 1, INT_MAX},
    {"perft", PERFT, 0, MAX_CELLS},
    {"infinite", .argument = INFINITE},
    {"ponder", .argument = PONDER},
    {"searchmoves", .argument = SEARCHMOVES},
};

typedef struct {
    bool given[NUMBER_COUNT];
    long long values[NUMBER_COUNT];
} Numbers;

static const Keyword *keyword_at(const char *text) {
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++)
        if (text_starts_with_word(text, KEYWORDS[i].word)) return &KEYWORDS[i];
    return NULL;
}

static bool parse_searchmoves(const Board *board, char **arguments, MoveSet *moves, Error *error) {
    while (**arguments && !keyword_at(*arguments)) {
        int move;
        if (!move_parse_legal(board, text_take_word(arguments), false, &move, error))
            return error_prefix(error, "searchmoves");
        *moves |= 1U << move;
    }
    return *moves || error_set(error, "searchmoves needs at least one move");
}

static long long clamp(long long value, long long least, long long most) {
    return value < least ? least : value > most ? most : value;
}

/* To the search, zero means no limit; from a client, it means as little as possible. */
static long long limit_of(const Numbers *numbers, Argument argument, long long most) {
    return numbers->given[argument] ? clamp(numbers->values[argument], 1, most) : 0;
}

static void set_limits(Limits *limits, const Numbers *numbers, Player side) {
    limits->has_movetime = numbers->given[MOVETIME];
    limits->movetime = numbers->values[MOVETIME];
    limits->depth = (int)limit_of(numbers, DEPTH, MAX_CELLS);
    limits->mate = (int)limit_of(numbers, MATE, MAX_CELLS);
    limits->nodes = (uint64_t)limit_of(numbers, NODES, LLONG_MAX);
    limits->moves_to_go = (int)clamp(numbers->values[MOVES_TO_GO], 0, MAX_CELLS);

    bool first = side == PLAYER_FIRST;
    Argument own = first ? FIRST_TIME : SECOND_TIME, other = first ? SECOND_TIME : FIRST_TIME;
    if (numbers->given[own]) {
        limits->has_clock = true;
        limits->time = numbers->values[own];
        limits->increment = numbers->values[first ? FIRST_INCREMENT : SECOND_INCREMENT];
    } else if (numbers->given[other] && !limits->has_movetime) {
        limits->has_clock = true;
        limits->time = clamp(numbers->values[other], 0, UNKNOWN_CLOCK_MILLISECONDS);
    }
}

bool go_request_parse(GoRequest *request, const Board *board, char *arguments, Error *error) {
    *request = (GoRequest){0};
    Numbers numbers = {0};
    while (*arguments) {
        const char *word = text_take_word(&arguments);
        const Keyword *keyword = keyword_at(word);
        if (!keyword) return error_set(error, "unknown argument of go: '%.40s'", word);
        if (keyword->argument == INFINITE) {
            request->infinite = true;
        } else if (keyword->argument == PONDER) {
            request->ponder = true;
        } else if (keyword->argument == SEARCHMOVES) {
            if (!parse_searchmoves(board, &arguments, &request->limits.moves, error)) return false;
        } else {
            if (!*arguments) return error_set(error, "%s needs a number", word);
            if (!text_to_integer(text_take_word(&arguments), word, keyword->least, keyword->most,
                                 &numbers.values[keyword->argument], error))
                return false;
            numbers.given[keyword->argument] = true;
        }
    }
    request->perft = numbers.given[PERFT];
    request->perft_depth = (int)numbers.values[PERFT];
    set_limits(&request->limits, &numbers, board_side_to_move(board));
    return true;
}
