#include "jobs/proof/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "base/text.h"

#define TITLE "fourfold proof "
#define VERSION "1 "

enum { SEAL_LENGTH = 9 };

static const char *const KINDS[] = {"job", "yes", "no", "big", "split", "guess", NULL};

static void seal(char line[RECORD_SIZE], uint32_t salt) {
    size_t length = strlen(line);
    snprintf(line + length, RECORD_SIZE - length, " %08" PRIx32 "\n",
             checksum(line, length) ^ salt);
}

static bool is_sealed(const char *line, uint32_t salt) {
    size_t length = strlen(line);
    if (length < SEAL_LENGTH || length >= RECORD_SIZE - 1) return false;
    char copy[RECORD_SIZE];
    snprintf(copy, sizeof copy, "%.*s", (int)(length - SEAL_LENGTH), line);
    seal(copy, salt);
    return strncmp(copy, line, length) == 0;
}

void heading_format(const Game *root, char line[RECORD_SIZE]) {
    subject_format(root, stpcpy(line, TITLE VERSION));
    seal(line, 0);
}

static uint32_t salt_of(const Game *root) {
    char line[RECORD_SIZE];
    heading_format(root, line);
    return checksum(line, strlen(line) - SEAL_LENGTH - 1);
}

void record_format(const Game *root, const Record *record, char line[RECORD_SIZE]) {
    snprintf(line, RECORD_SIZE, "%s %s %lld %lld %lld", KINDS[record->kind], record->moves,
             record->value, record->nodes, record->milliseconds);
    seal(line, salt_of(root));
}

HeadingStatus heading_parse(Game *root, const char *line) {
    if (strncmp(line, TITLE, strlen(TITLE)) != 0 || !is_sealed(line, 0)) return HEADING_NONE;
    Error error;
    size_t length = strlen(TITLE VERSION);
    bool is_known =
        strncmp(line, TITLE VERSION, length) == 0 && subject_parse(root, line + length, &error);
    return is_known ? HEADING_READ : HEADING_OF_OTHER_VERSION;
}

bool record_parse(const Game *root, const char *line, Record *record, Game *game) {
    char kind[8];
    if (!is_sealed(line, salt_of(root)) ||
        sscanf(line, "%7s %128s %9lld %15lld %15lld", kind, record->moves, &record->value,
               &record->nodes, &record->milliseconds) != 5 ||
        text_index(KINDS, kind) < 0 || !moves_word_parse(game, root->board.geometry, record->moves))
        return false;
    record->kind = text_index(KINDS, kind);
    return (record->kind == RECORD_GUESS || record->value == GOAL_HOLD ||
            record->value == GOAL_WIN) &&
           record->nodes >= 0 && record->milliseconds >= 0 && game->length >= root->length &&
           memcmp(game->moves, root->moves, root->length * sizeof(Move)) == 0;
}
