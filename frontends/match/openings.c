#include "match/openings.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "import/position_list.h"
#include "match/array.h"
#include "match/hash.h"
#include "notation/fen.h"

enum {
    MAX_FILE_OPENINGS = 10000000,
    SEEN_SLOTS = 1 << 19,         /* MAX_RANDOM_OPENINGS leaves a quarter of them empty */
    MAX_FRUITLESS_TRIES = 100000, /* in a row, before all positions count as found */
    MAX_UNBALANCED = 1000,        /* likewise; each of these takes a search */
};

static bool out_of_memory(Error *error) { return error_set(error, "no memory for the openings"); }

static bool list_push(NumberList *list, uint32_t number, Error *error) {
    uint32_t *items = array_with_room(list->items, list->count, sizeof *items);
    if (!items) return out_of_memory(error);
    list->items = items;
    items[list->count++] = number;
    return true;
}

static int compare_rows(const void *one, const void *other) {
    return (int)((const StoredOpening *)one)->row - (int)((const StoredOpening *)other)->row;
}

static int compare_places(const void *one, const void *other) {
    return (int)((const StoredOpening *)one)->place - (int)((const StoredOpening *)other)->place;
}

/* Shuffles as the rows come: each takes the place of a random earlier one, which goes to the end.
 * So a row that is out of the match's reach stays there, and need not be stored. */
static uint32_t take_place(Openings *openings, uint32_t row) {
    if (!openings->settings.shuffled || row == 0) return row;
    uint64_t random = hash_add(hash_add(0, (uint64_t)openings->settings.seed), row + 1);
    StoredOpening pick = {.row = (uint32_t)(random % (row + 1))};
    StoredOpening *earlier =
        bsearch(&pick, openings->stored, openings->stored_count, sizeof pick, compare_rows);
    if (!earlier) return row;
    uint32_t place = earlier->place;
    earlier->place = row;
    return place;
}

/* Stores one spelling of each position, so that the way a file was saved changes nothing. */
static bool store_position(Openings *openings, const Game *game, uint32_t row, FILE *store,
                           Error *error) {
    char fen[FEN_SIZE] = "", moves[MOVES_TEXT_SIZE];
    if (game->start.ply > 0) fen_format(&game->start, fen);
    moves_format(game, NOTATION_LETTERS, "", moves);
    openings->has_fens |= game->start.ply > 0;
    if (*fen) openings->fingerprint = hash_text(openings->fingerprint, fen);
    if (*moves || !*fen) openings->fingerprint = hash_text(openings->fingerprint, moves);

    uint32_t place = take_place(openings, row);
    if (place >= openings->places) return true;
    StoredOpening *stored =
        array_with_room(openings->stored, openings->stored_count, sizeof *stored);
    if (!stored) return out_of_memory(error);
    openings->stored = stored;
    stored[openings->stored_count++] = (StoredOpening){row, place, (uint32_t)ftell(store)};
    return fprintf(store, "%s%c%s%c", fen, '\0', moves, '\0') > 0 || out_of_memory(error);
}

/* Of the reader's flags, the runner has only those for the board. */
static bool explain(const char *path, long long line, Error *error) {
    if (error->code && error->code != NEEDS_SIZE)
        error_set(error,
                  "%s; convert the file with fourfold-engine solve --fen --nodes 1, and there %s",
                  error->text, error->advice);
    dialect_add_advice(error);
    return error_prefix(error, "%s:%lld", path, line);
}

static bool store_positions(Openings *openings, PositionList *list, FILE *store, Error *error) {
    int plies = openings->settings.plies;
    const char *path = openings->settings.path;
    long long too_short = 0;
    Game game;
    uint32_t row = 0;
    for (ReadStatus status; (status = position_list_next(list, &game, error)) != READ_END;) {
        if (status != READ_OK) return explain(path, list->line, error);
        game.is_swapped = false; /* an opening is a position, whoever held which colour */
        while (plies && game.length > plies) game_undo(&game);
        if (game.board.result != RESULT_NONE && !plies)
            return error_set(error, "%s:%lld: the game is already over%s", path, list->line,
                             game.length ? "; plies=N cuts games off after N moves" : "");
        if (row == MAX_FILE_OPENINGS)
            return error_set(error, "%s has over %d openings", path, MAX_FILE_OPENINGS);
        if (game.board.result != RESULT_NONE)
            too_short++;
        else if (!store_position(openings, &game, row++, store, error))
            return false;
    }
    if (too_short)
        fprintf(stderr, "Warning: passing over %lld game%s that ended within %d plies.\n",
                too_short, too_short == 1 ? "" : "s", plies);
    if (row == 0) return error_set(error, "%s holds no opening", path);
    openings->most = (int)row;
    qsort(openings->stored, openings->stored_count, sizeof *openings->stored, compare_places);
    return true;
}

static bool read_file(Openings *openings, const char *path, Error *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    PositionList list;
    position_list_init(&list, descriptor, NULL,
                       (TextDialect){.geometry = openings->geometry, .is_whole = true});
    size_t size;
    FILE *store = open_memstream(&openings->text, &size);
    bool ok = store ? store_positions(openings, &list, store, error) : out_of_memory(error);
    if (store && fclose(store) != 0) ok = out_of_memory(error);
    position_list_destroy(&list);
    close(descriptor);
    return ok;
}

bool openings_init(Openings *openings, const OpeningSettings *settings, Geometry geometry,
                   int count, const char *own_engine, Error *error) {
    *openings = (Openings){.settings = *settings,
                           .geometry = geometry,
                           .places = settings->drawn_only || settings->balanced_only
                                         ? MAX_FILE_OPENINGS
                                         : (size_t)count + settings->skipped};
    pthread_mutex_init(&openings->lock, NULL);
    const long long numbers[] = {settings->plies, settings->seed, settings->shuffled,
                                 settings->drawn_only};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        openings->fingerprint = hash_add(openings->fingerprint, (uint64_t)numbers[i]);
    /* Only if it is set, since saved matches have the fingerprint without it. */
    if (settings->balanced_only)
        openings->fingerprint = hash_text(openings->fingerprint, "balanced");
    if (settings->skipped)
        openings->fingerprint = hash_add(openings->fingerprint, settings->skipped);
    judge_init_for_balance(&openings->balance_judge, own_engine, geometry);
    if (settings->path) return read_file(openings, settings->path, error);
    openings->most = MAX_RANDOM_OPENINGS;
    openings->seen = calloc(SEEN_SLOTS, sizeof *openings->seen);
    return openings->seen || out_of_memory(error);
}

bool openings_suit_engines(const Openings *openings, const EngineSpec *engines, int count,
                           Error *error) {
    for (int i = 0; i < count && openings->has_fens; i++)
        if (!engines[i].reads_fen)
            return error_set(error, "%s holds FEN openings, but an engine has fen=no",
                             openings->settings.path);
    return true;
}

void openings_destroy(Openings *openings) {
    client_stop(&openings->balance_judge.engine.client);
    free(openings->text);
    free(openings->stored);
    free(openings->seen);
    free(openings->accepted.items);
    pthread_mutex_destroy(&openings->lock);
}

/* The game depends on the seed and the number alone, so only the number needs keeping. */
static void play_at_random(const Openings *openings, uint32_t candidate, Game *game) {
    uint64_t random = hash_add(hash_add(0, (uint64_t)openings->settings.seed), candidate);
    game_init(game, openings->geometry);
    while (game->length < openings->settings.plies && game->board.result == RESULT_NONE) {
        random = hash_add(random, 0);
        Move move = (Move)(random % (uint64_t)openings->geometry.width);
        if (board_can_play(&game->board, move)) game_play(game, move);
    }
}

static void make_candidate(const Openings *openings, uint32_t candidate, Game *game) {
    if (!openings->settings.path) {
        play_at_random(openings, candidate, game);
        return;
    }
    Error cannot_happen;
    const char *fen = openings->text + openings->stored[candidate].start;
    position_parse(game, openings->geometry, fen, false, &cannot_happen);
    moves_parse(game, fen + strlen(fen) + 1, false, &cannot_happen);
}

/* Whether the game is over, or would be with the next move of any engine. */
static bool is_settled(const Board *board) {
    return board->result != RESULT_NONE || board_can_win_at_once(board);
}

static uint64_t hash_board(const Board *board, bool mirrored) {
    uint64_t hash = 0;
    for (int i = 0, width = board->geometry.width; i < width; i++) {
        int column = mirrored ? width - 1 - i : i;
        uint64_t stack = 0;
        for (int row = 0; row < board->heights[column]; row++)
            stack = 4 * stack + board->cells[column][row];
        hash = hash_add(hash, stack);
    }
    return hash;
}

/* Notes the position and its mirror image. A collision only passes over a new position. */
static bool is_new(Openings *openings, const Board *board) {
    uint64_t key = hash_board(board, false) + hash_board(board, true);
    uint32_t mark = (uint32_t)(key >> 32) | 1, slot = (uint32_t)(key >> 1) % SEEN_SLOTS;
    for (; openings->seen[slot]; slot = (slot + 1) % SEEN_SLOTS)
        if (openings->seen[slot] == mark) return false;
    openings->seen[slot] = mark;
    openings->seen_count++;
    return true;
}

/* Returns false when there are no more. */
static bool take_candidate(Openings *openings, Game *game) {
    if (openings->settings.path) {
        if (openings->next_candidate == openings->stored_count) return false;
        make_candidate(openings, openings->next_candidate++, game);
        return true;
    }
    if (openings->settings.balanced_only && openings->rejected == MAX_UNBALANCED) return false;
    int tries = openings->settings.plies ? MAX_FRUITLESS_TRIES : 1;
    while (tries-- > 0 && openings->seen_count < MAX_RANDOM_OPENINGS) {
        make_candidate(openings, openings->next_candidate++, game);
        if (!is_settled(&game->board) && is_new(openings, &game->board)) return true;
    }
    return false;
}

static bool sift(Openings *openings, Judge *judge, const Game *game, Error *error) {
    const OpeningSettings *settings = &openings->settings;
    bool wanted = true;
    if (settings->balanced_only &&
        !judge_is_balanced(&openings->balance_judge, game, &wanted, error))
        return false;
    if (wanted && settings->drawn_only && !judge_is_drawn(judge, game, &wanted, error))
        return false;
    openings->rejected = wanted ? 0 : openings->rejected + 1;
    return !wanted || list_push(&openings->accepted, openings->next_candidate - 1, error);
}

static const char *kind_wanted(const OpeningSettings *settings) {
    return settings->drawn_only ? "drawn" : settings->balanced_only ? "balanced" : "playable";
}

static bool find_opening(Openings *openings, size_t index, Judge *judge, Game *game, Error *error) {
    NumberList *accepted = &openings->accepted;
    while (accepted->count <= index && !openings->exhausted) {
        openings->exhausted = !take_candidate(openings, game);
        if (!openings->exhausted && !sift(openings, judge, game, error)) return false;
    }
    if (accepted->count == 0)
        return error_set(error, "found no %s opening", kind_wanted(&openings->settings));
    if (openings->exhausted) openings->most = (int)accepted->count;
    make_candidate(openings, accepted->items[index % accepted->count], game);
    return true;
}

bool openings_get(Openings *openings, int index, Judge *judge, Game *game, Error *error) {
    pthread_mutex_lock(&openings->lock);
    /* After a failure a candidate is missing, and any later opening would be the wrong one. */
    bool ok = !*openings->failure.text &&
              find_opening(openings, (size_t)index + openings->settings.skipped, judge, game,
                           &openings->failure);
    if (!ok) *error = openings->failure;
    pthread_mutex_unlock(&openings->lock);
    return ok;
}
