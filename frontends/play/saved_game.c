#include "play/saved_game.h"

#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/replacement.h"
#include "base/text.h"
#include "game/swap.h"
#include "notation/pgn.h"

/* Version 2 adds the swap rule, and is written only for a game that has it. */
#define VERSION "1"
#define SWAP_VERSION "2"
#define BOTH_DISCS "both"

enum {
    TAG_VERSION,
    TAG_FIRST,
    TAG_PERSON,
    TAG_LEVEL,
    TAG_STYLE,
    TAG_WHITE,
    TAG_BLACK,
    TAG_RESULT,
    TAG_OPENING
};
const char *const SAVED_GAME_TAGS[PGN_WANTED_TAGS + 1] = {
    "FourfoldSave", "FirstDisc", "Person", "Level",        "Style",
    "White",        "Black",     "Result", "OpeningPlies", NULL};

static const char *player_name(const Setup *setup, Player player) {
    Disc disc = view_disc(&setup->view, player);
    if (setup->person && setup->person != disc) return "Computer";
    return disc == DISC_BLACK ? "Player O" : "Player X";
}

static Result result_of_resigning(const Game *game) {
    return result_of_win(player_opponent(swap_seat_to_act(game)));
}

static void print_game(FILE *out, const Game *game, const Setup *setup, bool has_resigned,
                       int opening_plies) {
    Result result =
        has_resigned ? result_of_resigning(game) : swap_apply_to_result(game, game->board.result);
    char date[16], level[16], opening[16];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y.%m.%d", localtime(&now));
    snprintf(level, sizeof level, "%d", setup->level);
    snprintf(opening, sizeof opening, "%d",
             opening_plies < game->length ? opening_plies : game->length);
    const PgnTag tags[] = {
        {SAVED_GAME_TAGS[TAG_VERSION], game->swap_after ? SWAP_VERSION : VERSION},
        {SAVED_GAME_TAGS[TAG_FIRST], disc_symbol(setup->view.first)},
        {SAVED_GAME_TAGS[TAG_PERSON], setup->two_players ? BOTH_DISCS : disc_symbol(setup->person)},
        {SAVED_GAME_TAGS[TAG_LEVEL], setup->two_players ? NULL : level},
        {SAVED_GAME_TAGS[TAG_STYLE], style_name(setup->view.style)},
        {SAVED_GAME_TAGS[TAG_OPENING], opening_plies ? opening : NULL},
        {NULL, NULL},
    };
    pgn_write(out, &(PgnGame){.event = "Fourfold game",
                              .date = date,
                              .white = player_name(setup, swap_apply(game, PLAYER_FIRST)),
                              .black = player_name(setup, swap_apply(game, PLAYER_SECOND)),
                              .result = result,
                              .termination = result ? "normal" : "unterminated",
                              .more_tags = tags,
                              .game = game,
                              .always_names_board = true});
}

bool saved_game_write(const char *path, const Game *game, const Setup *setup, bool has_resigned,
                      int opening_plies, Error *error) {
    /* A pipe without a reader would hang the game. */
    if (!path_is_regular(path)) return error_set(error, "%s is not a regular file", path);
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    print_game(file.out, game, setup, has_resigned, opening_plies);
    return replacement_commit(&file, error);
}

static bool check_tag(const PgnRecord *record, int tag, bool is_understood, Error *error) {
    return is_understood || !*record->values[tag] ||
           error_set(error, "the %s tag cannot be '%.40s'", SAVED_GAME_TAGS[tag],
                     record->values[tag]);
}

/* Other programs may mean other things by these tags, so only our own files count. */
static bool read_setup(const PgnRecord *record, Setup *setup, Error *error) {
    const char(*values)[PGN_VALUE_SIZE] = record->values;
    if (!*values[TAG_VERSION]) {
        /* The page names no version. Red started in its games, unless a tag says otherwise. */
        bool is_red =
            strcmp(values[TAG_WHITE], "Red") == 0 || strcmp(values[TAG_BLACK], "Yellow") == 0;
        setup->view.first = disc_parse(*values[TAG_FIRST] || !is_red ? values[TAG_FIRST] : "X");
        return true;
    }
    if (strcmp(values[TAG_VERSION], VERSION) != 0 && strcmp(values[TAG_VERSION], SWAP_VERSION) != 0)
        return error_set(error,
                         "the game is saved in version %.20s; this program reads " VERSION
                         " and " SWAP_VERSION,
                         values[TAG_VERSION]);
    if (!record->has_result)
        return error_set(error, "the game is cut short: no result or * follows its moves");
    long long level = 0;
    if (*values[TAG_LEVEL] &&
        !text_to_integer(values[TAG_LEVEL], "the Level tag", 1, MAX_LEVEL, &level, error))
        return false;
    *setup = (Setup){
        .two_players = strcasecmp(values[TAG_PERSON], BOTH_DISCS) == 0,
        .person = disc_parse(values[TAG_PERSON]),
        .view = {.style = style_parse(values[TAG_STYLE]), .first = disc_parse(values[TAG_FIRST])},
        .level = (int)level};
    return check_tag(record, TAG_PERSON, setup->two_players || setup->person, error) &&
           check_tag(record, TAG_STYLE, setup->view.style, error) &&
           check_tag(record, TAG_FIRST, setup->view.first, error);
}

bool saved_game_take_tags(SavedGame *saved, const PgnRecord *record, Error *error) {
    memcpy(saved->white, record->values[TAG_WHITE], PGN_VALUE_SIZE);
    memcpy(saved->black, record->values[TAG_BLACK], PGN_VALUE_SIZE);
    memcpy(saved->result, record->values[TAG_RESULT], PGN_VALUE_SIZE);
    const Board *board = &saved->game.board;
    saved->has_resigned = *record->values[TAG_VERSION] && board->result == RESULT_NONE &&
                          strcmp(saved->result, pgn_result(result_of_resigning(&saved->game))) == 0;
    long long plies = 0;
    if (*record->values[TAG_OPENING] &&
        !text_to_integer(record->values[TAG_OPENING], "the OpeningPlies tag", 0, MAX_CELLS, &plies,
                         error))
        return false;
    saved->opening_plies = plies < saved->game.length ? (int)plies : saved->game.length;
    return read_setup(record, &saved->setup, error);
}
