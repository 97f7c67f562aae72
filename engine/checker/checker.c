#include "checker/checker.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "checker/identity.h"

const char *const RESULT_WORDS[] = {"open", "first", "second", "draw"};

typedef struct {
    FILE *in;
    int next; /* the first character that is not yet taken */
    long long line;
    Route route; /* to the position in hand */
    Player us;   /* whose strategy it is */
    bool must_win;
    Ceded ceded; /* by us */
    long long slot_count;
    Identity *slots; /* positions in which the strategy has been checked to the end */
    bool has_gaps;
    CheckReport *report;
} Checker;

static bool refuse_whole(const Checker *checker, const char *cause) {
    if (ferror(checker->in)) cause = strerror(errno);
    snprintf(checker->report->flaw, sizeof checker->report->flaw, "%s", cause);
    return false;
}

static bool refuse(const Checker *checker, const char *cause) {
    char flaw[sizeof checker->report->flaw];
    snprintf(flaw, sizeof flaw, "line %lld, after the moves %s: %s", checker->line,
             checker->route.moves, checker->next == EOF ? "the certificate ends too soon" : cause);
    return refuse_whole(checker, flaw);
}

/* Reading */

static int take(Checker *checker) {
    int taken = checker->next;
    checker->line += taken == '\n';
    checker->next = getc_unlocked(checker->in);
    return taken;
}

static int peek(Checker *checker) {
    while (isspace(checker->next)) take(checker);
    return checker->next;
}

static bool accept(Checker *checker, char sign) { return peek(checker) == sign && take(checker); }

/* Negative if there is none. */
static int take_column(Checker *checker) {
    return islower(peek(checker)) ? take(checker) - 'a' : -1;
}

/* Negative if there is none below `limit`. */
static int take_number(Checker *checker, long long limit) {
    long long number = isdigit(checker->next) ? 0 : -1;
    while (isdigit(checker->next) && number < limit) number = 10 * number + take(checker) - '0';
    return number < limit ? (int)number : -1;
}

static Spot take_spot(Checker *checker) {
    int column = take_column(checker);
    return (Spot){column, take_number(checker, MAX_SIDE + 1) - 1};
}

/* Takes the next line that is not blank. Returns false if it does not fit. */
static bool take_line(Checker *checker, char line[SUBJECT_SIZE]) {
    int length = 0;
    for (peek(checker); checker->next != '\n' && checker->next != EOF; length++) {
        if (length == SUBJECT_SIZE - 1) return false;
        line[length] = (char)take(checker);
    }
    while (length && isspace((unsigned char)line[length - 1])) length--;
    line[length] = '\0';
    return true;
}

/* Takes the text if it comes next, and else as much of it as does. */
static bool take_text(Checker *checker, const char *text) {
    for (peek(checker); *text && checker->next == (unsigned char)*text; text++) take(checker);
    return !*text;
}

/* The proof. Each of these returns true only if we reach our goal from the position in hand. */

static bool check_position(Checker *checker);

static bool check_move(Checker *checker, Move move) {
    if (!board_can_play(&checker->route.board, move)) return refuse(checker, "no legal move");
    if (!ceded_allows(&checker->ceded, &checker->route.board, move))
        return refuse(checker, "the move is into a ceded cell");
    route_play(&checker->route, move);
    if (!check_position(checker)) return false;
    route_undo(&checker->route);
    return true;
}

static bool check_cession(Checker *checker) {
    const Board *board = &checker->route.board;
    Spot base = take_spot(checker);
    if (!board_can_play(board, base.column) || checker->ceded.rows[base.column] ||
        base.row < board->heights[base.column] || base.row >= board->geometry.height)
        return refuse(checker, "that cell cannot be ceded");
    checker->ceded.rows[base.column] = board->geometry.height - base.row;
    if (!check_position(checker)) return false;
    checker->ceded.rows[base.column] = 0;
    return true;
}

static bool check_our_turn(Checker *checker) {
    const char *flaw = ceded_flaw(&checker->ceded, &checker->route.board);
    if (flaw) return refuse(checker, flaw);
    if (accept(checker, '+')) return check_cession(checker);
    return check_move(checker, take_column(checker));
}

/* Once the opponent has only ceded cells left, it takes a pairing to say how the game ends. */
static bool check_every_move(Checker *checker) {
    const Board *board = &checker->route.board;
    int slot = take_number(checker, checker->slot_count);
    if (slot < 0) return refuse(checker, "no such slot");
    bool has_move = false;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!ceded_allows(&checker->ceded, board, move)) continue;
        if (!check_move(checker, move)) return false;
        has_move = true;
    }
    checker->slots[slot] = identity_of(board, &checker->ceded);
    return has_move || refuse(checker, "only ceded cells are left");
}

static bool check_slot(Checker *checker) {
    int slot = take_number(checker, checker->slot_count);
    Identity identity = identity_of(&checker->route.board, &checker->ceded);
    return (slot >= 0 && identity_compare(checker->slots[slot], identity) == 0) ||
           refuse(checker, "the slot does not hold this position");
}

/* It begins with the standing claims, in which our last turn found no flaw. */
static bool check_pairing(Checker *checker) {
    Pairing pairing;
    ceded_claims(&checker->ceded, &checker->route.board, checker->us, &pairing);
    for (; !accept(checker, ']'); pairing.count++) {
        if (pairing.count == MAX_CELLS / 2) return refuse(checker, "too many pairs");
        Pair *pair = &pairing.pairs[pairing.count];
        pair->first = take_spot(checker);
        pair->is_claim = accept(checker, '<');
        if (!pair->is_claim && !accept(checker, '~')) return refuse(checker, "expected a pair");
        pair->second = take_spot(checker);
    }
    checker->report->pairings++;
    Spot line[MAX_SIDE];
    const char *flaw = pairing_flaw(&checker->route.board, &pairing, checker->must_win, line);
    return !flaw || refuse(checker, flaw);
}

static bool check_position(Checker *checker) {
    const Board *board = &checker->route.board;
    checker->report->positions++;
    if (board->result == RESULT_DRAW) return !checker->must_win || refuse(checker, "it is a draw");
    if (board->result != RESULT_NONE)
        return board->result == result_of_win(checker->us) || refuse(checker, "it is lost");
    if (accept(checker, '?')) return checker->has_gaps = true;
    if (board_side_to_move(board) == checker->us) return check_our_turn(checker);
    if (accept(checker, '*')) return check_every_move(checker);
    if (accept(checker, '=')) return check_slot(checker);
    if (accept(checker, '[')) return check_pairing(checker);
    return refuse(checker, "expected '*', '=' or '['");
}

static bool check_strategy(Checker *checker, Player us, bool must_win) {
    checker->us = us;
    checker->must_win = must_win;
    checker->slots = calloc(checker->slot_count, sizeof *checker->slots);
    bool holds = checker->slots ? check_position(checker)
                                : refuse_whole(checker, "not enough memory for the slots");
    free(checker->slots);
    return holds;
}

/* The whole certificate */

static Result take_result(Checker *checker) {
    for (Result result = RESULT_FIRST_WINS; result <= RESULT_DRAW; result++)
        if (peek(checker) == *RESULT_WORDS[result])
            return take_text(checker, RESULT_WORDS[result]) ? result : RESULT_NONE;
    return RESULT_NONE;
}

static bool read_heading(Checker *checker) {
    char line[SUBJECT_SIZE];
    take_text(checker, "\xEF\xBB\xBF"); /* the byte order mark that some editors add */
    if (!take_line(checker, line) || strcmp(line, CERTIFICATE_TITLE) != 0)
        return refuse_whole(checker, "the first line must be '" CERTIFICATE_TITLE "'");
    const char *flaw =
        take_line(checker, line) ? subject_parse(&checker->route, line) : "the subject is too long";
    if (flaw) return refuse_whole(checker, flaw);
    checker->report->subject = checker->route;
    if (!take_text(checker, "result") || !(checker->report->result = take_result(checker)))
        return refuse_whole(checker, "result must be first, second or draw");
    if (take_text(checker, "slots") && peek(checker))
        checker->slot_count = take_number(checker, MAX_SLOTS + 1);
    return checker->slot_count > 0 || refuse_whole(checker, "slots must be from 1 to 1073741824");
}

bool checker_run(FILE *in, CheckScope scope, CheckReport *report) {
    *report = (CheckReport){.scope = scope};
    Checker checker = {.in = in, .next = ' ', .line = 1, .report = report};
    if (!read_heading(&checker)) return false;
    /* In a draw, each side has a strategy that does not lose. */
    bool is_won = report->result != RESULT_DRAW;
    if (report->result != RESULT_SECOND_WINS && !check_strategy(&checker, PLAYER_FIRST, is_won))
        return false;
    if (report->result != RESULT_FIRST_WINS && !check_strategy(&checker, PLAYER_SECOND, is_won))
        return false;
    if (!accept(&checker, '.') || peek(&checker) != EOF || ferror(in))
        return refuse(&checker, "expected the final '.' and no more");
    return !checker.has_gaps || scope == CHECK_SAMPLE ||
           refuse_whole(&checker, "the certificate leaves branches out");
}

void check_report_print(const CheckReport *report) {
    char subject[SUBJECT_SIZE];
    subject_format(&report->subject, subject);
    printf("%s\nchecked %" PRIu64 " positions and %" PRIu64 " pairings\n", subject,
           report->positions, report->pairings);
    if (report->scope == CHECK_WHOLE)
        printf("the whole proof holds\nresult %s\n", RESULT_WORDS[report->result]);
}
