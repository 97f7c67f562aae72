"""The place of a function among the levels."""

import operator
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil
from random import Random

import numpy as np

from .board import Board
from .engine import TOP_LEVEL, Engine
from .errors import PositionError, whole_number
from .geometry import Size
from .judge import Decision, Mistake, judge
from .opponents import Opponent
from .progress import Progress
from .random_games import random_games
from .serving import Agent

# Level 0 is a random player, and one below 1 plays that share of its moves as level 1 does.
LEVELS: tuple[float, ...] = (0, 0.25, 0.5, 0.75, *range(1, TOP_LEVEL + 1))
# The Elo of each: `make bench-python-ladder`.
LEVEL_ELO = (0, 148, 291, 415, 582, 652, 833, 1000, 1162, 1270, 1349, 1494, 1736, 1974)
OPENING_PLIES = 6
MOST_CANDIDATES = 20_000  # for openings
TOP_LEVEL_NODES = 2_000_000  # in place of a time, so that a rating repeats
LIKELIHOOD_DROP = 1.92  # of its logarithm, at the ends of a 95% interval


@dataclass(frozen=True)
class Rating:
    """What `rate` found. The intervals are of 95%, and a share of no moves is NaN."""

    level: float  # from 0, a random player, to 10
    interval: tuple[float, float]
    elo: float  # above a random player
    elo_interval: tuple[float, float]
    results: dict[float, tuple[int, int, int]]  # wins, draws and losses against each level
    moves: int  # those whose result is proven before and after
    unproven_moves: int
    optimal: float  # the share with the best score: the quickest win, or the slowest loss
    kept_result: float  # the share that left a win a win, a draw a draw, or a loss a loss
    mistakes: list[Mistake]  # the worst first

    def __str__(self) -> str:
        mistakes = (f"{mistake.board.fen}: {mistake}" for mistake in self.mistakes)
        return "\n".join([self._summary(), *mistakes])

    def _repr_html_(self) -> str:
        return f"<p>{self._summary()}</p>" + "".join(each._repr_html_() for each in self.mistakes)

    def _summary(self) -> str:
        games = sum(map(sum, self.results.values()))
        (low, high), digits = self.interval, 2 if self.level < 1 else 1
        return (
            f"Level {self.level:.{digits}f} ({low:.{digits}f} to {high:.{digits}f}) after "
            f"{games} games. Of {self.moves} judged moves, {self.optimal:.1%} were optimal and "
            f"{self.kept_result:.1%} kept the result."
        )


class Estimate:
    """The likelihood of each Elo on the scale, given the games so far. A draw is half a win."""

    def __init__(self) -> None:
        self._elos = np.arange(LEVEL_ELO[-1] + 1)
        self._log_likelihoods = np.zeros(len(self._elos))

    def add(self, level: float, points: float) -> None:
        expected = 1 / (1 + 10 ** ((LEVEL_ELO[LEVELS.index(level)] - self._elos) / 400))
        self._log_likelihoods += points * np.log(expected) + (1 - points) * np.log1p(-expected)

    def elo(self) -> float:
        return float(self._log_likelihoods.argmax())

    def interval(self) -> tuple[float, float]:
        inside = self._elos[self._log_likelihoods >= self._log_likelihoods.max() - LIKELIHOOD_DROP]
        return float(inside[0]), float(inside[-1])

    def next_level(self) -> float:
        """An even match tells most. The mean, unlike the peak, is not thrown by the first games."""
        weights = np.exp(self._log_likelihoods - self._log_likelihoods.max())
        mean = np.average(self._elos, weights=weights)
        return LEVELS[int(np.abs(np.subtract(LEVEL_ELO, mean)).argmin())]


def level_at(elo: float) -> float:
    return float(np.interp(elo, LEVEL_ELO, LEVELS))


def balanced_openings(engine: Engine, dice: Random) -> Iterator[Board]:
    """They start over when they run out."""
    games = random_games(engine.geometry, range(OPENING_PLIES, OPENING_PLIES + 1), dice)
    candidates = (engine.board(game.moves) for game in islice(games, MOST_CANDIDATES))
    yield from cycle(filter(engine.is_balanced, candidates))
    raise ValueError(f"on {engine.geometry}, every opening is already decided")


def level_player(level: float) -> Opponent:
    return Opponent(ceil(level) or 1, random_moves=max(1 - level, 0), nodes=TOP_LEVEL_NODES)


def play_game(
    function: Agent, opponent: Agent, opening: Board, side: int
) -> tuple[float, list[Decision]]:
    """The points and the moves of the function, which plays that side."""
    board, decisions = opening.copy(), []
    while not board.is_over:
        before = board.copy()
        move = (function if board.player == side else opponent)(board.copy())
        try:
            board.play(move)
        except (PositionError, TypeError) as error:
            raise PositionError(f"the function played {move!r} in {board.fen}: {error}") from None
        if before.player == side:
            decisions.append((before, board.moves[-1]))
    return 0.5 if board.winner is None else float(board.winner == side), decisions


def rate(
    function: Agent,
    *,
    games: int = 100,
    seed: int = 0,
    mistakes: int = 5,
    size: Size = (7, 6),
    connect: int = 4,
    threads: int = 1,
) -> Rating:
    """Plays the function against the levels nearest to it, and judges each of its moves.

    It plays both sides of each opening, so an odd number of `games` is rounded up.
    """
    pairs = (whole_number("games", games, 1, 10**6) + 1) // 2
    mistakes = whole_number("mistakes", mistakes, 0, 10**6)
    dice, estimate = Random(operator.index(seed)), Estimate()
    opponents = {level: level_player(level) for level in LEVELS}
    tally: Counter[tuple[float, float]] = Counter()
    decisions: list[Decision] = []
    with Engine(size, connect, threads) as engine:
        with Progress(2 * pairs, "games") as progress:
            for opening in islice(balanced_openings(engine, dice), pairs):
                level = estimate.next_level()
                for side in 1, 2:
                    opponents[level].seed = dice.getrandbits(32)
                    points, moves = play_game(function, opponents[level], opening, side)
                    estimate.add(level, points)
                    tally[level, points] += 1
                    decisions += moves
                    progress.show(tally.total())
        verdict = judge(engine, decisions, mistakes)
    low, high = estimate.interval()
    return Rating(
        level=level_at(estimate.elo()),
        interval=(level_at(low), level_at(high)),
        elo=estimate.elo(),
        elo_interval=(low, high),
        results={n: (tally[n, 1], tally[n, 0.5], tally[n, 0]) for n, _ in sorted(tally)},
        **verdict._asdict(),
    )
