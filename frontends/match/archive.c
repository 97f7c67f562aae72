#include "match/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/geometry.h"
#include "import/position_list.h"
#include "match/array.h"
#include "match/hash.h"
#include "match/state.h"
#include "notation/fen.h"
#include "notation/pgn.h"

/* cutegames calls the players Player1 and Player2. */
enum {
    TAG_WHITE,
    TAG_BLACK,
    TAG_PLAYER1,
    TAG_PLAYER2,
    TAG_RESULT,
    TAG_ENDING,
    TAG_OPENING,
    TAG_DATE,
    TAG_ROUND
};
static const char *const TAGS[] = {"White",       "Black",        "Player1", "Player2", "Result",
                                   "Termination", "OpeningPlies", "Date",    "Round",   NULL};

static uint64_t hash_of_moves(const Game *game, int count) {
    char fen[FEN_SIZE];
    fen_format(&game->start, fen);
    uint64_t hash = hash_text(0, fen);
    for (int i = 0; i < count; i++) hash = hash_add(hash, game->moves[i]);
    return hash;
}

static bool add_game(Archive *archive, int source, const GameRecord *record, Error *error) {
    ArchivedGame *games = array_with_room(archive->games, archive->count, sizeof *games);
    if (!games) return error_set(error, "no memory for the games");
    archive->games = games;
    const Fixture *fixture = &record->fixture;
    const int facts[] = {fixture->entrants[0], fixture->entrants[1], fixture->round, record->result,
                         record->game.is_swapped};
    uint64_t identity = hash_text(hash_of_moves(&record->game, record->game.length), record->date);
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        identity = hash_add(identity, facts[i]);
    char line[STATE_LINE_SIZE];
    state_format_record(record, line);
    games[archive->count] = (ArchivedGame){source,
                                           record->number,
                                           archive->count,
                                           *fixture,
                                           hash_of_moves(&record->game, record->opening_length),
                                           identity,
                                           record_points(record, 0),
                                           record->judged,
                                           strdup(line)};
    return games[archive->count++].line || error_set(error, "no memory for the games");
}

/* A fingerprint of 0 is unknown. */
static bool find_entrant(Archive *archive, int source, const Entrant *entrant, int *index,
                         Error *error) {
    Plan *plan = &archive->plan;
    for (*index = 0; *index < plan->entrant_count; ++*index)
        if (strcmp(plan->entrants[*index].name, entrant->name) == 0) break;
    if (*index == MAX_ENGINES)
        return error_set(error, "a table has at most %d engines", MAX_ENGINES);
    Entrant *known = &plan->entrants[*index];
    plan->entrant_count += *index == plan->entrant_count;
    if (!known->fingerprint) {
        *known = *entrant;
        archive->sources[*index] = source;
    }
    return !entrant->fingerprint || entrant->fingerprint == known->fingerprint ||
           error_set(
               error,
               "'%s' has other settings in %s; to count both as one engine, merge their PGN files",
               known->name, archive->paths[archive->sources[*index]]);
}

static bool check_game(Archive *archive, Geometry geometry, int swap_after, Error *error) {
    Plan *plan = &archive->plan;
    if (!plan->geometry.width) {
        plan->geometry = geometry;
        plan->swap_after = swap_after;
    }
    if (plan->swap_after != swap_after)
        return error_set(error, "its swap rule is %d, and that of the games before it %d",
                         swap_after, plan->swap_after);
    return geometry_equals(plan->geometry, geometry) ||
           error_set(error, "it is on another board than the games before it");
}

static bool join_match(Archive *archive, int source, const Plan *own, Error *error) {
    static Plan whole; /* too large for the stack */
    whole = *own;
    whole.shard = (Shard){0, 1};
    if (source == 0) {
        archive->plan = whole;
        archive->shard_count = own->shard.count;
    }
    archive->is_pool = archive->is_pool || !state_plans_agree(&archive->plan, &whole, &(Error){0});
    return archive->is_pool || own->shard.count == archive->shard_count ||
           error_set(error, "%s splits the match differently", archive->paths[0]);
}

static bool read_state(Archive *archive, int source, int descriptor, Error *error) {
    const char *path = archive->paths[source];
    StateReader reader;
    if (!state_read_plan(&reader, descriptor, path, error)) return false;
    int entrants[MAX_ENGINES];
    bool fits = join_match(archive, source, &reader.plan, error) &&
                check_game(archive, reader.plan.geometry, reader.plan.swap_after, error);
    for (int i = 0; fits && i < reader.plan.entrant_count; i++)
        fits = find_entrant(archive, source, &reader.plan.entrants[i], &entrants[i], error);
    if (!fits) return error_prefix(error, "%s", path);

    GameRecord record;
    for (ReadStatus status; (status = state_read_record(&reader, &record, error)) != READ_END;) {
        if (status != READ_OK) return false;
        for (int side = 0; side < 2; side++)
            record.fixture.entrants[side] = entrants[record.fixture.entrants[side]];
        if (!add_game(archive, source, &record, error)) return false;
    }
    return true;
}

static bool read_players(Archive *archive, int source, const PgnRecord *pgn, Fixture *fixture,
                         Error *error) {
    for (int side = 0; side < 2; side++) {
        const char *name =
            pgn->values[*pgn->values[TAG_WHITE + side] ? TAG_WHITE + side : TAG_PLAYER1 + side];
        Entrant entrant = {.fingerprint = 0};
        if (!*name || strcmp(name, "?") == 0)
            return error_set(error, "the game has no %s tag with a name", TAGS[TAG_WHITE + side]);
        if (strlen(name) >= sizeof entrant.name)
            return error_set(error, "a name has over %zu bytes", sizeof entrant.name - 1);
        stpcpy(entrant.name, name);
        if (!find_entrant(archive, source, &entrant, &fixture->entrants[side], error)) return false;
    }
    return fixture->entrants[0] != fixture->entrants[1] ||
           error_set(error, "both players have the same name");
}

/* Leaves the result of an unfinished game as RESULT_NONE. */
static bool read_ending(const PgnRecord *pgn, GameRecord *record, Error *error) {
    Result on_board = swap_apply_to_result(&record->game, record->game.board.result);
    record->result = on_board;
    for (Result known = RESULT_FIRST_WINS; known <= RESULT_DRAW; known++)
        if (strcmp(pgn->values[TAG_RESULT], pgn_result(known)) == 0) record->result = known;
    if (on_board)
        return record->result == on_board || error_set(error, "the result does not fit the moves");
    record->termination = TERMINATION_ADJUDICATION;
    for (Termination kind = TERMINATION_TIME; kind < TERMINATION_COUNT; kind++)
        if (record->result != RESULT_DRAW &&
            strcmp(pgn->values[TAG_ENDING], termination_name(kind)) == 0)
            record->termination = kind;
    return true;
}

static bool read_record(Archive *archive, int source, const PgnRecord *pgn, GameRecord *record,
                        Error *error) {
    const Game *game = &record->game;
    long plies = strtol(pgn->values[TAG_OPENING], NULL, 10);
    int most = game->is_swapped ? game->swap_after - game->start.ply : game->length;
    record->opening_length = plies < 0 ? 0 : plies < most ? (int)plies : most;
    record->fixture.round = (int)strtol(pgn->values[TAG_ROUND], NULL, 10);
    text_copy_printable(record->date, sizeof record->date, pgn->values[TAG_DATE]);
    return check_game(archive, game->board.geometry, game->swap_after, error) &&
           read_players(archive, source, pgn, &record->fixture, error) &&
           read_ending(pgn, record, error);
}

static bool read_games(Archive *archive, int source, PositionList *list, Error *error) {
    int unfinished = 0;
    GameRecord record = {0};
    for (ReadStatus status; (status = position_list_next(list, &record.game, error)) != READ_END;) {
        if (status != READ_OK || !read_record(archive, source, &list->pgn, &record, error))
            return error_prefix(error, "%s:%lld%s", archive->paths[source], list->line,
                                record.number ? "" : ", read as PGN since it is not a match state");
        unfinished += !record.result;
        if (record.result && !add_game(archive, source, &record, error)) return false;
        record = (GameRecord){.number = record.number + 1};
    }
    if (unfinished)
        fprintf(stderr, "Warning: passing over %d game%s without a result.\n", unfinished,
                unfinished == 1 ? "" : "s");
    return record.number ||
           error_set(error, "%s is not a match state, and holds no game", archive->paths[source]);
}

static bool read_pgn(Archive *archive, int source, int descriptor, Error *error) {
    static PositionList list; /* too large for the stack */
    TextDialect dialect = {archive->default_geometry, INPUT_PGN, .any_board = true,
                           .is_whole = true, .wanted_tags = TAGS};
    archive->is_pool = true;
    position_list_init(&list, descriptor, NULL, dialect);
    bool ok = read_games(archive, source, &list, error);
    position_list_destroy(&list);
    return ok;
}

bool archive_read(Archive *archive, int source, Error *error) {
    const char *path = archive->paths[source];
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    bool ok =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
            ? (state_is_one(descriptor) ? read_state : read_pgn)(archive, source, descriptor, error)
            : error_set(error, "%s is not a regular file", path);
    close(descriptor);
    return ok;
}

bool archive_take_record(const Archive *archive, ArchivedGame *game, GameRecord *record,
                         Error *error) {
    if (!state_parse_game(record, &archive->plan, game->line, error)) return false;
    record->fixture = game->fixture;
    return true;
}

void archive_destroy(Archive *archive) {
    for (size_t i = 0; i < archive->count; i++) free(archive->games[i].line);
    free(archive->games);
}
