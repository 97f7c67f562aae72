#include "match/tally.h"

#include "match/hash.h"
#include "notation/fen.h"

static void score_add(Score *score, int half_points) {
    score->wins += half_points == 2;
    score->draws += half_points == 1;
    score->losses += half_points == 0;
}

static void count_result(Tally *tally, const Fixture *fixture, const Record *record) {
    score_add(&tally->first_player, record_points(record, 0));
    for (int side = 0; side < 2; side++) {
        Standing *standing = &tally->standings[fixture->entrants[side]];
        int points = record_points(record, side);
        score_add(&standing->score, points);
        score_add(&standing->against[fixture->entrants[!side]], points);
        if (points == 0 && record->termination != TERMINATION_NORMAL)
            standing->forfeits[record->termination]++;
    }
}

static void count_pair(Tally *tally, const Fixture *fixture, const Record *record) {
    int points = tally->last_points + record_points(record, 1);
    tally->standings[fixture->entrants[1]].pairs.count[points]++;
    tally->standings[fixture->entrants[0]].pairs.count[4 - points]++;

    const Sprt *sprt = &tally->plan->sprt;
    if (!sprt->enabled || tally->verdict != SPRT_OPEN) return;
    tally->llr = sprt_llr(sprt, &tally->standings[0].pairs);
    tally->sprt_pairs++;
    /* Shards that each stopped by their own luck would bias the merged result. */
    if (tally->plan->shard.count == 1)
        tally->verdict = sprt_verdict(sprt, tally->llr, tally->sprt_pairs);
}

static void count_grades(Tally *tally, const Fixture *fixture, const Record *record) {
    for (int move = record->opening_length; move < record->game.length; move++) {
        int side = (record->game.start.ply + move) % 2;
        Accuracy *accuracy = &tally->standings[fixture->entrants[side]].accuracy;
        Grade grade = record_grade(record, move);
        accuracy->unproven += grade == GRADE_UNPROVEN;
        accuracy->proven += grade != GRADE_UNPROVEN;
        accuracy->kept += grade == GRADE_KEPT || grade == GRADE_BEST;
        accuracy->measured += record_has_distances(record, move);
        accuracy->best += grade == GRADE_BEST;
    }
}

static void count_repeat(Tally *tally, const Fixture *fixture, const Game *game) {
    char fen[FEN_SIZE];
    fen_format(&game->start, fen);
    uint64_t hash = hash_text(0, fen);
    for (int side = 0; side < 2; side++) hash = hash_add(hash, (uint64_t)fixture->entrants[side]);
    for (int i = 0; i < game->length; i++) hash = hash_add(hash, game->moves[i]);
    uint64_t *slot = &tally->recent[hash % RECENT_GAME_SLOTS];
    tally->repeats += *slot == hash;
    *slot = hash;
}

void tally_add(Tally *tally, const Record *record) {
    Fixture fixture = plan_fixture(tally->plan, record->number);
    count_result(tally, &fixture, record);
    if (fixture.ends_pair && tally->games > 0 && tally->last_number == record->number - 1)
        count_pair(tally, &fixture, record);
    if (tally->plan->judge_fingerprint) count_grades(tally, &fixture, record);
    if (record->termination == TERMINATION_NORMAL) count_repeat(tally, &fixture, &record->game);
    tally->games++;
    tally->last_number = record->number;
    tally->last_points = record_points(record, 0);
}
