#include "proof/fact.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "base/text.h"

#define TITLE "fourfold proof "

/* Version 2 has added the cessions among a fact's steps. */
enum { OLDEST_VERSION = 1, VERSION = 2, SEAL_LENGTH = 9 };

static const char *const KINDS[] = {"job", "yes", "no", "big", "split", "guess", NULL};

Fact fact_at(const Place *place, FactKind kind, long long value) {
    Fact fact = {.kind = kind, .value = value};
    memcpy(fact.steps, place->steps, STEPS_SIZE);
    return fact;
}

static void seal(char line[FACT_SIZE], uint32_t salt) {
    size_t length = strlen(line);
    snprintf(line + length, FACT_SIZE - length, " %08" PRIx32 "\n", checksum(line, length) ^ salt);
}

static bool is_sealed(const char *line, uint32_t salt) {
    size_t length = strlen(line);
    if (length < SEAL_LENGTH || length >= FACT_SIZE - 1) return false;
    char copy[FACT_SIZE];
    snprintf(copy, sizeof copy, "%.*s", (int)(length - SEAL_LENGTH), line);
    seal(copy, salt);
    return strncmp(copy, line, length) == 0;
}

static int format_title(int version, char line[FACT_SIZE]) {
    return snprintf(line, FACT_SIZE, TITLE "%d ", version);
}

static uint32_t salt_of(const Route *root, int version) {
    char heading[FACT_SIZE];
    subject_format(root, heading + format_title(version, heading));
    return checksum(heading, strlen(heading));
}

void heading_format(const Route *root, char line[FACT_SIZE]) {
    subject_format(root, line + format_title(VERSION, line));
    seal(line, 0);
}

void fact_format(const Route *root, const Fact *fact, char line[FACT_SIZE]) {
    snprintf(line, FACT_SIZE, "%s %s %lld %lld %lld", KINDS[fact->kind], fact->steps, fact->value,
             fact->nodes, fact->milliseconds);
    seal(line, salt_of(root, VERSION));
}

HeadingStatus heading_parse(Route *root, const char *line) {
    if (strncmp(line, TITLE, strlen(TITLE)) != 0 || !is_sealed(line, 0)) return HEADING_NONE;
    for (int version = OLDEST_VERSION; version <= VERSION; version++) {
        char title[FACT_SIZE];
        int length = format_title(version, title);
        if (strncmp(line, title, length) == 0 && !subject_parse(root, line + length))
            return HEADING_READ;
    }
    return HEADING_OF_OTHER_VERSION;
}

/* A line does not depend on its file's heading, which may be damaged. */
static bool belongs_to(const Route *root, const char *line) {
    for (int version = VERSION; version >= OLDEST_VERSION; version--)
        if (is_sealed(line, salt_of(root, version))) return true;
    return false;
}

bool fact_parse(const Route *root, const char *line, Fact *fact) {
    _Static_assert(STEPS_SIZE > 240, "the width in the format must fit");
    char kind[8];
    Place place;
    if (!belongs_to(root, line) ||
        sscanf(line, "%7s %240s %9lld %15lld %15lld", kind, fact->steps, &fact->value, &fact->nodes,
               &fact->milliseconds) != 5 ||
        text_index(KINDS, kind) < 0 || !place_follow(&place, root->board.geometry, fact->steps))
        return false;
    fact->kind = text_index(KINDS, kind);
    bool fits = fact->kind == FACT_GUESS ? place.board.ply > root->board.ply
                                         : fact->value == GOAL_HOLD || fact->value == GOAL_WIN;
    return fits && fact->nodes >= 0 && fact->milliseconds >= 0 &&
           strncmp(fact->steps, root->moves, root->board.ply) == 0;
}
