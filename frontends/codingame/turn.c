#include "codingame/turn.h"

#include <string.h>

#include "base/text.h"
#include "notation/fen.h"

static bool next_line(TurnReader *reader, const char *what, char **line, Error *error) {
    ReadStatus status;
    do {
        status = line_reader_next(&reader->lines, error);
        *line = text_trim(reader->lines.line);
    } while (status == READ_OK && !**line);
    return status == READ_OK ||
           (status == READ_END && error_set(error, "the input ends before %s", what));
}

static bool next_number(TurnReader *reader, const char *what, int least, int most,
                        long long *number, Error *error) {
    char *line;
    return next_line(reader, what, &line, error) &&
           text_to_integer(line, what, least, most, number, error);
}

static bool read_ids(TurnReader *reader, Error *error) {
    char *line;
    long long own, other;
    if (!next_line(reader, "the ids", &line, error)) return false;
    if (!text_to_integer(text_take_word(&line), "", 0, 1, &own, error) ||
        !text_to_integer(line, "", 1 - own, 1 - own, &other, error))
        return error_set(error, "expected CodinGame's first line, '0 1' or '1 0'");
    reader->seat = own ? PLAYER_SECOND : PLAYER_FIRST;
    return true;
}

/* A steal is a turn without a disc. */
static bool read_board(TurnReader *reader, long long turn, Error *error) {
    Geometry geometry = CODINGAME_BOARD;
    char fen[FEN_SIZE] = "", *end = fen, *line;
    int discs = 0;
    for (int row = 0; row < geometry.height; row++) {
        if (!next_line(reader, "the board's last row", &line, error)) return false;
        if (strlen(line) != (size_t)geometry.width || !text_holds_only(line, ".01"))
            return error_set(error, "a row has %d of '.', '0' and '1', not '%.40s'", geometry.width,
                             line);
        end = stpcpy(stpcpy(end, row ? "/" : ""), line);
    }
    for (const char *cell = fen; *cell; cell++) discs += *cell == '0' || *cell == '1';
    bool is_swapped = discs > 0 && turn == discs + 1;
    if (turn != discs && !is_swapped)
        return error_set(error, "turn %lld cannot have %d discs", turn, discs);
    for (char *cell = fen; *cell; cell++)
        if (*cell == '0' || *cell == '1') *cell = (*cell == '1') == is_swapped ? 'r' : 'y';
    stpcpy(end, discs % 2 ? " y" : " r");
    Board board;
    if (!fen_parse(&board, geometry, fen, error))
        return error_prefix(error, "the board is impossible");
    game_init_from(&reader->game, &board);
    reader->game.swap_after = CODINGAME_SWAP_AFTER;
    reader->game.is_swapped = is_swapped;
    return board.result == RESULT_NONE || error_set(error, "the game is already over");
}

static bool read_actions(TurnReader *reader, Error *error) {
    const Game *game = &reader->game;
    int width = game->board.geometry.width;
    long long count, action;
    if (!next_number(reader, "the number of actions", 1, width + 1, &count, error)) return false;
    for (reader->actions = 0; count--;) {
        if (!next_number(reader, "an action", CODINGAME_STEAL, width - 1, &action, error))
            return false;
        bool steals = action == CODINGAME_STEAL;
        if (steals ? !swap_is_offered(game) : !board_can_play(&game->board, (Move)action))
            return error_set(error, "the action %lld is not possible on this board", action);
        reader->actions |= 1U << (steals ? SWAP_MOVE : action);
    }
    return next_number(reader, "the opponent's action", CODINGAME_STEAL, width - 1, &action, error);
}

static bool read_turn(TurnReader *reader, Error *error) {
    long long turn;
    if ((!reader->seat && !read_ids(reader, error)) ||
        !next_number(reader, "the turn's index", 0, geometry_cells(CODINGAME_BOARD), &turn, error))
        return false;
    if ((turn % 2 ? PLAYER_SECOND : PLAYER_FIRST) != reader->seat)
        return error_set(error, "turn %lld is the opponent's", turn);
    return read_board(reader, turn, error) && read_actions(reader, error);
}

ReadStatus turn_read(TurnReader *reader, Error *error) {
    char *line;
    if (!next_line(reader, "", &line, error) && reader->lines.status == READ_END) return READ_END;
    reader->arrival = clock_now();
    line_reader_unread(&reader->lines);
    if (read_turn(reader, error)) return READ_OK;
    error_prefix(error, "line %lld", reader->lines.number);
    return READ_FAILED;
}
