#include "match/schedule.h"

/* Each pairing plays its games in one order, with two to an opening. A block is the same stretch of
 * that order for some of the pairings. It consists of encounters, which go to the shards in turn:
 * pairs of games or, at an odd end of the stretch, single ones. */
typedef struct {
    int newcomer, entrants; /* a pairing's later entrant is from the first to before the second */
    int pairings;
    int first_game, size, encounters; /* `size` is the games of an encounter */
    int numbers_before, encounters_before, turns_before;
    int index; /* six to an extent: the old and the new pairings, each in three parts */
} Block;

enum { PARTS = 3, BLOCKS_PER_EXTENT = 2 * PARTS };

static Extent extent_of(const Plan *plan, int stage) {
    if (stage < 0) return (Extent){1, 0};
    return stage < plan->growths ? plan->earlier[stage]
                                 : (Extent){plan->entrant_count, plan->rounds};
}

/* How many of the first `encounters` go to this shard. */
static int share_of(const Plan *plan, int encounters) {
    return encounters / plan->shard.count + (encounters % plan->shard.count > plan->shard.index);
}

static int turns_of(const Plan *plan, const Block *block) {
    return block->size * (share_of(plan, block->encounters_before + block->encounters) -
                          share_of(plan, block->encounters_before));
}

#define BEFORE_THE_BLOCKS ((Block){.index = -1, .size = 1})

/* Returns false past the last, and then the block has the totals. */
static bool next_block(const Plan *plan, Block *block) {
    block->numbers_before += block->size * block->encounters;
    block->turns_before += turns_of(plan, block);
    block->encounters_before += block->encounters;
    int stage = ++block->index / BLOCKS_PER_EXTENT, part = block->index % PARTS;
    if (stage > plan->growths) return false;
    Extent before = extent_of(plan, stage - 1), now = extent_of(plan, stage);
    bool is_new = block->index % BLOCKS_PER_EXTENT >= PARTS;
    block->newcomer = is_new ? before.entrant_count : 1;
    block->entrants = is_new ? now.entrant_count : before.entrant_count;
    block->pairings = plan_pairings(plan, block->entrants) - plan_pairings(plan, block->newcomer);
    int from = is_new ? 0 : plan->games * before.rounds, to = plan->games * now.rounds;
    int pairs_from = from + (from < to && from % 2), pairs_to = to - (pairs_from < to && to % 2);
    const int bounds[] = {from, pairs_from, pairs_to, to};
    block->first_game = bounds[part];
    block->size = part == 1 ? 2 : 1;
    block->encounters = (bounds[part + 1] - bounds[part]) / block->size * block->pairings;
    return true;
}

static Block block_of_number(const Plan *plan, int number) {
    Block block = BEFORE_THE_BLOCKS;
    while (next_block(plan, &block) &&
           number >= block.numbers_before + block.size * block.encounters)
        continue;
    return block;
}

Fixture schedule_fixture(const Plan *plan, int number) {
    Block block = block_of_number(plan, number);
    int encounter = (number - block.numbers_before) / block.size;
    int half = (number - block.numbers_before) % block.size;
    int game = block.first_game + encounter / block.pairings * block.size + half;
    /* Pairings run 0-1, 0-2, ..., 1-2, ...; those of a gauntlet are the first of them. */
    int one = 0, other = block.newcomer + encounter % block.pairings;
    while (other >= block.entrants) {
        one++;
        other -= block.entrants - (one < block.newcomer ? block.newcomer : one + 1);
    }
    return (Fixture){
        .entrants = {game % 2 ? other : one, game % 2 ? one : other},
        .opening = game / 2,
        .round = game / plan->games + 1,
        .shard = (block.encounters_before + encounter) % plan->shard.count,
        .partner = block.size == 1 ? 0 : 1 - 2 * half,
    };
}

int schedule_shard_games(const Plan *plan) {
    Block block = BEFORE_THE_BLOCKS;
    while (next_block(plan, &block)) continue;
    return block.turns_before;
}

int schedule_number_of_turn(const Plan *plan, int turn) {
    Block block = BEFORE_THE_BLOCKS;
    while (next_block(plan, &block) && turn >= block.turns_before + turns_of(plan, &block))
        continue;
    turn -= block.turns_before;
    int own = share_of(plan, block.encounters_before) + turn / block.size;
    int encounter = own * plan->shard.count + plan->shard.index - block.encounters_before;
    return block.numbers_before + encounter * block.size + turn % block.size;
}

int schedule_turn_of_number(const Plan *plan, int number) {
    Block block = block_of_number(plan, number);
    number -= block.numbers_before;
    block.encounters = number / block.size;
    return block.turns_before + turns_of(plan, &block) + number % block.size;
}
