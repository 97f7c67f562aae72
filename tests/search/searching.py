"""Positions whose scores are known, and what a search may say about them."""

import os
import random
from dataclasses import dataclass
from functools import cache

from support.engine_client import Engine, solve
from support.reference import CELLS, STANDARD, Geometry, Position, minimax

DRAW = "cp 0 wdl 0 1000 0"
WON = "cp 20000 wdl 1000 0 0"
LOST = "cp -20000 wdl 0 0 1000"
FULL = -1000
KERNEL = os.environ.get("FOURFOLD_KERNEL", "auto")


def searcher(dialect="ugi", options=None, **popen):
    """An engine without its book. UGI counts mates in plies, and so says more than UCI."""
    options = {"Kernel": KERNEL, "Hash": 8, **(options or {})}
    return Engine(dialect=dialect, options=options, book=False, **popen)


def solve_by_search(positions, *flags):
    return solve(positions, "--kernel", KERNEL, *flags, book=False)


def parse_scores(text):
    return [(moves, int(score)) for moves, score in map(str.split, text.splitlines())]


def check_scores(known, *flags):
    scores = solve_by_search([moves for moves, _ in known], *flags)
    wrong = [(*pair, score) for pair, score in zip(known, scores, strict=True) if pair[1] != score]
    assert wrong == []


def signs(known):
    return [(moves, (score > 0) - (score < 0)) for moves, score in known]


def winning_moves(position, disc):
    return [move for move in position.moves() if position.wins_with(move, disc)]


def threats(position):
    """The moves with which the side that is not to move could win."""
    return winning_moves(position, "y" if position.side == "r" else "r")


def safe_moves(position):
    """The moves after which the opponent cannot win at once."""
    children = {move: position.play(move) for move in position.moves()}
    return [move for move, child in children.items() if not winning_moves(child, child.side)]


def careful_game(rng, plies):
    """Packed moves of a game in which neither side is ever allowed a win in one."""
    while True:
        position, moves = Position(), ""
        while len(moves) < plies and (choices := safe_moves(position)):
            move = rng.choice(choices)
            position, moves = position.play(move), moves + str(move)
        if len(moves) == plies:
            return moves


@dataclass
class Case:
    """A game, and the true score of each legal move in it."""

    moves: str
    scores: dict
    geometry: Geometry = STANDARD

    @property
    def score(self):
        return max(self.scores.values())

    def after(self, variation):
        return Position.after([*self.moves, *variation], self.geometry)

    def among(self, columns):
        return Case(self.moves, {column: self.scores[column] for column in columns}, self.geometry)

    def plies_to_mate(self, score):
        """The length of the rest of a game that is won or lost with this score."""
        empty = self.geometry.cells - len(self.moves)
        plies = range(1 if score > 0 else 2, empty + 1, 2)
        return next(n for n in plies if (empty + 2 - n) // 2 == abs(score))

    def proven(self, score, dialect="ugi"):
        """The exact score as the protocol writes it."""
        if score == 0:
            return DRAW
        plies = self.plies_to_mate(score)
        distance = plies if dialect == "ugi" else (plies + 1) // 2
        return f"mate {distance if score > 0 else -distance}"


@cache
def late_cases():
    """Scored by the plain minimax."""
    rng = random.Random(1)
    cases = []
    for index in range(72):
        moves = careful_game(rng, CELLS - 1 - index % 12)
        position = Position.after(moves)
        scores = {str(move): -minimax(position.play(move)) for move in position.moves()}
        cases.append(Case(moves, scores))
    return cases


@cache
def middle_cases():
    """Hard enough to call in threads and to be stopped halfway. Scored by an undisturbed `solve`
    on one thread, for which the oracle and the public sets vouch."""
    rng = random.Random(2)
    games = [careful_game(rng, 12 + index % 6) for index in range(30)]
    return [
        Case(moves, {str(i + 1): score for i, score in enumerate(scores) if score != FULL})
        for moves, scores in zip(games, solve_by_search(games, "-a"), strict=True)
    ]


def is_exact(info):
    return info.score == DRAW or info.score.startswith("mate ")


def check_claims(case, search):
    """However a search ended, each of its reports must be true of the move that it names."""
    assert not search.errors
    assert search.move == search.info.pv[0]
    assert len({info.pv[0] for info in search.ranking}) == len(search.ranking), search.lines
    for info in search.infos:
        context = case, info
        case.after(info.pv)  # refuses an illegal move
        score = case.scores[info.pv[0]]
        if is_exact(info):
            assert info.score == case.proven(score), context
            assert score == sorted(case.scores.values())[-info.multipv], context
        elif info.score == WON:
            assert score > 0, context
        elif info.score == LOST:
            assert score < 0, context
            assert sorted(case.scores.values())[-info.multipv] < 0, context
        else:
            unit, estimate = info.score.split()
            assert unit == "cp" and abs(int(estimate)) <= 10000, context


def check_solved(case, search, lines=1):
    """The best `lines` moves are ranked, each with its exact score and play to the end."""
    check_claims(case, search)
    assert len(search.ranking) == min(lines, len(case.scores))
    for info in search.ranking:
        assert is_exact(info), (case, info)
        end = case.after(info.pv)
        assert end.over, (case, info)
        assert minimax(end) * (-1) ** len(info.pv) == case.scores[info.pv[0]], (case, info)
