#include "checker/subject.h"

#include <stdio.h>
#include <string.h>

#include "game/geometry.h"

void moves_word_format(const Game *game, char word[MOVES_WORD_SIZE]) {
    for (int i = 0; i < game->length; i++) *word++ = (char)('a' + game->moves[i]);
    if (!game->length) *word++ = '-';
    *word = '\0';
}

bool moves_word_parse(Game *game, Geometry geometry, const char *word) {
    game_init(game, geometry);
    for (word += strcmp(word, "-") == 0; *word; word++) {
        if (!board_can_play(&game->board, *word - 'a')) return false;
        game_play(game, *word - 'a');
    }
    return true;
}

void subject_format(const Game *game, char text[SUBJECT_SIZE]) {
    Geometry geometry = game->board.geometry;
    moves_word_format(game, text + sprintf(text, "size %dx%d connect %d moves ", geometry.width,
                                           geometry.height, geometry.connect));
}

bool subject_parse(Game *game, const char *text, Error *error) {
    char size[8], connect[4], moves[MOVES_WORD_SIZE];
    Geometry geometry = {0};
    if (sscanf(text, "size %7s connect %3s moves %128s", size, connect, moves) != 3)
        return error_set(error, "expected size, connect and moves");
    return geometry_parse_size(&geometry, size, "size", error) &&
           geometry_parse_connect(&geometry, connect, "connect", error) &&
           (moves_word_parse(game, geometry, moves) || error_set(error, "the moves are illegal"));
}
