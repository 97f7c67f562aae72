"""Measures LEVEL_ELO for `fourfold.rate`: each level plays the one below it, as `rate` plays."""

import argparse
import math
from itertools import accumulate, islice, pairwise
from random import Random

import fourfold
from fourfold.rating import LEVELS, balanced_openings, level_player, play_game


def step(below, level, openings, dice):
    upper, lower, points = level_player(level), level_player(below), 0
    for opening in openings:
        for side in 1, 2:
            upper.seed, lower.seed = dice.getrandbits(32), dice.getrandbits(32)
            points += play_game(upper, lower, opening, side)[0]
    score = points / (2 * len(openings))
    elo = round(400 * math.log10(score / (1 - score)))
    print(f"level {level}: {score:.1%} against the level below, {elo} Elo", flush=True)
    return elo


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=200)
    dice = Random(1)
    openings = list(islice(balanced_openings(fourfold.Engine(), dice), parser.parse_args().pairs))
    steps = [step(*levels, openings, dice) for levels in pairwise(LEVELS)]
    print("LEVEL_ELO =", tuple(accumulate(steps, initial=0)))
