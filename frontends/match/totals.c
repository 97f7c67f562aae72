#include "match/totals.h"

#include <string.h>

#include "match/array.h"
#include "match/hash.h"
#include "notation/fen.h"

static void wdl_add(Wdl *score, int half_points) {
    score->wins += half_points == 2;
    score->draws += half_points == 1;
    score->losses += half_points == 0;
}

static void count_result(Totals *totals, const Fixture *fixture, const GameRecord *record) {
    wdl_add(&totals->first_player, record_points(record, 0));
    for (int side = 0; side < 2; side++) {
        Standing *standing = &totals->standings[fixture->entrants[side]];
        int points = record_points(record, side);
        wdl_add(&standing->score, points);
        wdl_add(&standing->against[fixture->entrants[!side]], points);
        if (points == 0 && record_is_forfeit(record)) standing->forfeits[record->termination]++;
    }
}

static void chart_llr(Totals *totals) {
    if (totals->sprt_pairs >> totals->llr_halvings == LLR_POINTS) {
        for (size_t i = 0; i < LLR_POINTS / 2; i++) totals->llrs[i] = totals->llrs[2 * i];
        totals->llr_halvings++;
    }
    if (totals->sprt_pairs % (1 << totals->llr_halvings) == 0)
        totals->llrs[totals->sprt_pairs >> totals->llr_halvings] = (float)totals->llr;
}

void totals_add_pair(Totals *totals, int one, int other, int half_points) {
    totals->standings[one].pairs.count[half_points]++;
    totals->standings[one].pairs_against[other].count[half_points]++;
    totals->standings[other].pairs.count[4 - half_points]++;
    totals->standings[other].pairs_against[one].count[4 - half_points]++;

    const Sprt *sprt = &totals->plan->sprt;
    if (!sprt->enabled || totals->verdict != SPRT_OPEN) return;
    totals->llr = sprt_llr(sprt, &totals->standings[0].pairs);
    totals->sprt_pairs++;
    chart_llr(totals);
    /* Shards that each stopped by their own luck would bias the merged result. */
    if (totals->plan->shard.count == 1)
        totals->verdict = sprt_verdict(sprt, totals->llr, totals->sprt_pairs);
}

static void add_to_spread(OpeningSpread *spread, const double *points, int engines) {
    for (int a = 0; a < engines; a++) {
        spread->varies |= points[a] * spread->openings != spread->sums[a];
        spread->sums[a] += points[a];
        for (int b = 0; b < engines; b++) spread->products[a][b] += points[a] * points[b];
    }
    spread->openings++;
}

enum { ROW_OPENING, ROW_GAMES, ROW_POINTS };

static bool count_opening(Totals *totals, const Fixture *fixture, const GameRecord *record,
                          Error *error) {
    const Plan *plan = totals->plan;
    bool has_latecomer = plan->growths && plan->earlier->entrant_count < plan->entrant_count;
    size_t width = ROW_POINTS + plan->entrant_count, index = has_latecomer ? fixture->opening : 0;
    for (; totals->opening_row_count <= index; totals->opening_row_count++) {
        int *rows =
            array_with_room(totals->opening_rows, totals->opening_row_count, width * sizeof *rows);
        if (!rows) return error_set(error, "no memory for the results");
        totals->opening_rows = rows;
        rows[totals->opening_row_count * width + ROW_OPENING] = -1;
    }
    int *row = totals->opening_rows + index * width;
    if (row[ROW_OPENING] != fixture->opening) memset(row, 0, width * sizeof *row);
    row[ROW_OPENING] = fixture->opening;
    for (int side = 0; side < 2; side++)
        row[ROW_POINTS + fixture->entrants[side]] += record_points(record, side);
    if (++row[ROW_GAMES] < plan_opening_games(plan)) return true;
    double points[MAX_ENGINES];
    for (int i = 0; i < plan->entrant_count; i++) points[i] = row[ROW_POINTS + i] / 2.0;
    add_to_spread(&totals->opening_spread, points, plan->entrant_count);
    return true;
}

static void count_grades(Totals *totals, const Fixture *fixture, const GameRecord *record) {
    int last_unproven = 0;
    for (int ply = record->opening_length; ply < record->game.length; ply++) {
        int side = swap_seat_at(&record->game, record->game.start.ply + ply) == PLAYER_SECOND;
        Grade grade = change_grade(record_change(record, ply));
        int phase =
            GAME_PHASES * (record->game.start.ply + ply) / geometry_cells(totals->plan->geometry);
        totals->standings[fixture->entrants[side]].grades[phase][grade]++;
        if (grade == GRADE_UNPROVEN) last_unproven = record->game.start.ply + ply + 1;
    }
    if (record->game.is_swapped)
        totals->standings[fixture->entrants[1]]
            .grades[0][change_grade(record_swap_change(record))]++;
    totals->judged_games++;
    totals->unproven_games += last_unproven > 0;
    if (totals->last_unproven_ply < last_unproven) totals->last_unproven_ply = last_unproven;
}

static void count_repeat(Totals *totals, const Fixture *fixture, const Game *game) {
    char fen[FEN_SIZE];
    fen_format(&game->start, fen);
    uint64_t hash = hash_text(game->is_swapped, fen);
    for (int side = 0; side < 2; side++) hash = hash_add(hash, (uint64_t)fixture->entrants[side]);
    for (int i = 0; i < game->length; i++) hash = hash_add(hash, game->moves[i]);
    uint64_t *slot = &totals->recent[hash % RECENT_GAME_SLOTS];
    totals->repeats += *slot == hash;
    *slot = hash;
}

bool totals_add(Totals *totals, const GameRecord *record, Error *error) {
    const Fixture *fixture = &record->fixture;
    if (!totals->is_pool && !count_opening(totals, fixture, record, error)) return false;
    count_result(totals, fixture, record);
    if (fixture->partner < 0 && totals->games > 0 && totals->last_number == record->number - 1)
        totals_add_pair(totals, fixture->entrants[1], fixture->entrants[0],
                        totals->last_points + record_points(record, 1));
    if (record->judged) count_grades(totals, fixture, record);
    if (record->termination == TERMINATION_NORMAL) count_repeat(totals, fixture, &record->game);
    totals->games++;
    totals->last_number = record->number;
    totals->last_points = record_points(record, 0);
    return true;
}

void totals_destroy(Totals *totals) { free(totals->opening_rows); }

Accuracy accuracy_of(const long long grades[GRADE_COUNT]) {
    long long kept = grades[GRADE_BEST] + grades[GRADE_SLOWER] + grades[GRADE_KEPT];
    return (Accuracy){.proven = kept + grades[GRADE_MISTAKE],
                      .kept = kept,
                      .measured = grade_measured_moves(grades),
                      .best = grades[GRADE_BEST],
                      .unproven = grades[GRADE_UNPROVEN]};
}

Accuracy standing_accuracy(const Standing *standing) {
    long long grades[GRADE_COUNT] = {0};
    for (int phase = 0; phase < GAME_PHASES; phase++)
        for (Grade grade = 0; grade < GRADE_COUNT; grade++)
            grades[grade] += standing->grades[phase][grade];
    return accuracy_of(grades);
}
