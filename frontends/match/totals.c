#include "match/totals.h"

#include "match/hash.h"
#include "notation/fen.h"

static void wdl_add(Wdl *score, int half_points) {
    score->wins += half_points == 2;
    score->draws += half_points == 1;
    score->losses += half_points == 0;
}

static void count_result(Totals *totals, const Fixture *fixture, const Record *record) {
    wdl_add(&totals->first_player, record_points(record, 0));
    for (int side = 0; side < 2; side++) {
        Standing *standing = &totals->standings[fixture->entrants[side]];
        int points = record_points(record, side);
        wdl_add(&standing->score, points);
        wdl_add(&standing->against[fixture->entrants[!side]], points);
        if (points == 0 && record->termination != TERMINATION_NORMAL)
            standing->forfeits[record->termination]++;
    }
}

static void count_pair(Totals *totals, const Fixture *fixture, const Record *record) {
    int points = totals->last_points + record_points(record, 1);
    totals->standings[fixture->entrants[1]].pairs.count[points]++;
    totals->standings[fixture->entrants[0]].pairs.count[4 - points]++;

    const Sprt *sprt = &totals->plan->sprt;
    if (!sprt->enabled || totals->verdict != SPRT_OPEN) return;
    totals->llr = sprt_llr(sprt, &totals->standings[0].pairs);
    totals->sprt_pairs++;
    /* Shards that each stopped by their own luck would bias the merged result. */
    if (totals->plan->shard.count == 1)
        totals->verdict = sprt_verdict(sprt, totals->llr, totals->sprt_pairs);
}

static void count_grades(Totals *totals, const Fixture *fixture, const Record *record) {
    int last_unproven = 0;
    for (int ply = record->opening_length; ply < record->game.length; ply++) {
        int side = (record->game.start.ply + ply) % 2;
        Accuracy *accuracy = &totals->standings[fixture->entrants[side]].accuracy;
        Grade grade = grade_move(record->proofs, ply);
        accuracy->unproven += grade == GRADE_UNPROVEN;
        accuracy->proven += grade != GRADE_UNPROVEN;
        accuracy->kept += grade != GRADE_UNPROVEN && grade != GRADE_MISTAKE;
        accuracy->measured += record_has_distances(record, ply);
        accuracy->best += grade == GRADE_BEST;
        if (grade == GRADE_UNPROVEN) last_unproven = record->game.start.ply + ply + 1;
    }
    totals->unproven_games += last_unproven > 0;
    if (totals->last_unproven_ply < last_unproven) totals->last_unproven_ply = last_unproven;
}

static void count_repeat(Totals *totals, const Fixture *fixture, const Game *game) {
    char fen[FEN_SIZE];
    fen_format(&game->start, fen);
    uint64_t hash = hash_text(0, fen);
    for (int side = 0; side < 2; side++) hash = hash_add(hash, (uint64_t)fixture->entrants[side]);
    for (int i = 0; i < game->length; i++) hash = hash_add(hash, game->moves[i]);
    uint64_t *slot = &totals->recent[hash % RECENT_GAME_SLOTS];
    totals->repeats += *slot == hash;
    *slot = hash;
}

void totals_add(Totals *totals, const Record *record) {
    Fixture fixture = plan_fixture(totals->plan, record->number);
    count_result(totals, &fixture, record);
    if (fixture.ends_pair && totals->games > 0 && totals->last_number == record->number - 1)
        count_pair(totals, &fixture, record);
    if (totals->plan->judge_fingerprint) count_grades(totals, &fixture, record);
    if (record->termination == TERMINATION_NORMAL) count_repeat(totals, &fixture, &record->game);
    totals->games++;
    totals->last_number = record->number;
    totals->last_points = record_points(record, 0);
}
