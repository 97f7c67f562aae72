"""Every reason is true, and no short one is left out, on seeded positions of many boards."""

import random
import re
from collections import Counter

import pytest
from explaining import (
    all_threats,
    cells_of_line,
    explain,
    forking_moves,
    forks,
    is_zugzwang,
    landing,
    open_threats,
    other,
    play_out,
    seeded_position,
    shortest_run,
)

from support.engine_client import Engine
from support.reference import STANDARD, Geometry, Position, minimax

KEY_KINDS = {"misses-key", "opens-key"}
LONG_KINDS = {"zugzwang", "plan", "line", "estimate", *KEY_KINDS}
DECISIVE_KINDS = {"wins", "misses-block", "opens-cell", "fork", "allows-fork"}
RUN_KINDS = {"forcing", "allows-forcing"}
THREAT_KINDS = {"threatens", "builds-threat", "spoils-threat"}
NAMES = {"r": "X", "y": "O"}


class Case:
    """A move, with a check for each kind of reason that the engine may give for it."""

    def __init__(self, before, move):
        self.before, self.move, self.after = before, move, before.play(move)
        self.mover, self.opponent = before.side, other(before.side)
        self.cell = landing(before, move)
        wins, threats = (open_threats(before, disc) for disc in (self.mover, self.opponent))
        replies = open_threats(self.after, self.opponent)
        old, own = (all_threats(position, self.mover) for position in (before, self.after))
        playable = open_threats(self.after, self.mover)
        self.cells = {
            "threatens": playable - old,
            "builds-threat": own - old - playable,
            "spoils-threat": playable & old - wins,
            "blocks": threats & {self.cell},
            "misses-win": set() if self.after.winner else wins,
            "misses-block": replies & threats,
            "opens-cell": replies - threats,
        }
        self.forks = forks(self.after)
        self.allowed = forking_moves(self.after)
        self.missed = {} if self.forks or self.after.over else forking_moves(before)

    def short_kinds(self):
        facts = {"wins": self.after.winner, "fork": self.forks, **self.cells}
        facts |= {"allows-fork": self.allowed, "misses-fork": self.missed}
        if not any(facts[kind] for kind in DECISIVE_KINDS):
            facts["forcing"] = shortest_run(self.after, self.mover)
            facts["allows-forcing"] = shortest_run(self.after, self.opponent)
        kinds = {kind for kind, holds in facts.items() if holds}
        return kinds - THREAT_KINDS if kinds - THREAT_KINDS - {"blocks"} else kinds

    def check_words(self, reason):
        geometry = self.before.geometry
        named = re.findall(r"\b([a-p])(\d+)-([a-p])(\d+)", reason.text)
        ends = [((ord(a) - 96, int(b)), (ord(c) - 96, int(d))) for a, b, c, d in named]
        assert set(ends) == set(reason.lines)
        assert all(len(cells_of_line(line)) == geometry.connect for line in ends)
        for row, parity, suited in re.findall(r"Row (\d+) is (\w+), which suits (.)", reason.text):
            earlier = (geometry.width - 1) * geometry.height + int(row) - 1
            assert (parity, suited) == (["even", "odd"][int(row) % 2], "XO"[earlier % 2])
        if reason.kind in {*THREAT_KINDS, "zugzwang"}:
            assert all(f"Row {row} is" in reason.text for _, row in reason.cells)

    def check_lines_of_threats(self, reason, position, owner):
        for cell, ends in zip(reason.cells, reason.lines, strict=False):
            cells = cells_of_line(ends)
            assert cell in cells
            assert {position.disc(x - 1, y - 1) for x, y in cells if (x, y) != cell} == {owner}
        assert len(reason.lines) >= len(reason.cells)

    def check(self, reason):
        self.check_words(reason)
        if reason.kind in self.cells:
            assert (set(reason.cells), reason.pv) == (self.cells[reason.kind], [])
            is_own = reason.kind in {*THREAT_KINDS, "misses-win"}
            board = self.before if reason.kind == "spoils-threat" else self.after
            self.check_lines_of_threats(reason, board, self.mover if is_own else self.opponent)
        elif reason.kind != "plan":  # which has tests of its own
            getattr(self, "check_" + reason.kind.replace("-", "_"))(reason)

    def check_wins(self, reason):
        cells = reason.cells
        assert self.cell in cells and len(cells) >= self.before.geometry.connect
        assert {self.after.disc(x - 1, y - 1) for x, y in cells} == {self.mover}
        (step,) = {(b[0] - a[0], b[1] - a[1]) for a, b in zip(cells, cells[1:], strict=False)}
        assert max(map(abs, step)) == 1

    def check_fork(self, reason):
        assert set(reason.cells) in self.forks
        assert all(open_threats(self.after.play(move), self.mover) for move in self.after.moves())

    def check_allows_fork(self, reason):
        assert set(reason.cells) in self.allowed[reason.pv[0]]

    def check_misses_fork(self, reason):
        assert set(reason.cells) in self.missed[reason.pv[0]]

    def check_run(self, reason, attacker):
        position = self.after
        for move, cell in zip(reason.pv, reason.cells, strict=True):
            assert landing(position, move) == cell
            if position.side != attacker:
                assert cell in open_threats(position, attacker)
                assert not open_threats(position, position.side)
            position = position.play(move)
        assert position.winner == attacker
        assert len(reason.pv) == shortest_run(self.after, attacker)

    def check_forcing(self, reason):
        self.check_run(reason, self.mover)

    def check_allows_forcing(self, reason):
        self.check_run(reason, self.opponent)

    def owner_in(self, reason):
        return "r" if "X wins by waiting" in reason.text else "y"

    def check_zugzwang(self, reason):
        (threat,) = reason.cells
        owner = self.owner_in(reason)
        assert threat in all_threats(self.after, owner) - open_threats(self.after, owner)
        self.check_lines_of_threats(reason, self.after, owner)

    def check_misses_key(self, reason):
        assert reason.cells[0] in cells_of_line(reason.lines[0])
        assert reason.pv != [self.move]
        assert reason.cells == [landing(self.before, move) for move in reason.pv]

    def check_opens_key(self, reason):
        assert reason.cells[0] in cells_of_line(reason.lines[0])
        assert (reason.cells, reason.pv) == ([landing(self.after, self.move)], [self.move])

    def check_line(self, reason):
        end = play_out(self.after, reason.pv)
        if end.winner:
            moves = (len(reason.pv) + 1) // 2
            assert f"{NAMES[end.winner]} can force a win in {moves} more" in reason.text
            if reason.cells:
                assert reason.cells == [(reason.pv[-1], len(end.stacks[reason.pv[-1] - 1]))]
                self.check_lines_of_threats(reason, end, end.winner)
                last_stand = play_out(self.after, reason.pv[:-2])
                assert ("Best play leads to two" in reason.text) == bool(forks(last_stand))
            assert reason.cells or moves > 6
        elif end.over:
            assert "a draw" in reason.text and not reason.cells

    def check_estimate(self, reason):
        assert set(reason.cells) == all_threats(self.after, "r") | all_threats(self.after, "y")


def check_all(engine, case, limit):
    reasons = explain(engine, case.before, f"move {case.move} {limit}")
    kinds = [reason.kind for reason in reasons]
    assert kinds and len(kinds) == len(set(kinds))
    assert set(kinds) - LONG_KINDS == case.short_kinds(), (case.before.fen(), case.move)
    beside = set(kinds) - KEY_KINDS - THREAT_KINDS - {"plan"}
    assert len(beside) == 1 or not {"line", "estimate"} & set(kinds)
    replies = {reason.pv[0] for reason in reasons if reason.kind in KEY_KINDS}
    for reason in reasons:
        assert reason.kind != "line" or replies <= set(reason.pv[:1])
        assert reason.goal != "win" or replies <= set(reason.pv[:1])
    for reason in reasons:
        case.check(reason)
    return reasons


def seeded_cases(geometry, count, empty=None):
    rng = random.Random(str(geometry))
    while count > 0:
        position = seeded_position(rng, geometry, empty)
        for move in rng.sample(position.moves(), min(4, len(position.moves()))):
            count -= 1
            yield Case(position, move)


@pytest.mark.parametrize(
    ("geometry", "count"),
    [
        (STANDARD, 1500),
        (Geometry(5, 4, 3), 300),
        (Geometry(9, 7, 4), 150),
        (Geometry(8, 8, 5), 100),
        (Geometry(16, 7, 4), 40),
        (Geometry(4, 16, 4), 100),
    ],
    ids=str,
)
def test_short_reasons_in_both_directions(geometry, count):
    seen = Counter()
    with Engine(options=geometry.options, book=False) as engine:
        for case in seeded_cases(geometry, count):
            seen.update(reason.kind for reason in check_all(engine, case, "nodes 4000"))
    assert len(seen) >= (17 if geometry == STANDARD else 6), seen


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("4344674743", 4, "but O can add a threat in another column"),
        ("433252762", 6, "but X can add a threat in another column"),
    ],
)
def test_a_win_on_the_losers_row_is_put_down_to_a_second_threat(moves, move, words):
    case = Case(Position.after(moves), move)
    with Engine() as engine:
        reasons = check_all(engine, case, "nodes 10000000")
    (line,) = [reason for reason in reasons if words in reason.text]
    winner = play_out(case.after, line.pv).winner
    last_stand = play_out(case.after, line.pv[:-2])
    assert len({column for column, _ in all_threats(last_stand, winner)}) > 1


def sign(score):
    return (score > 0) - (score < 0)


def best_moves(position):
    results = {move: -sign(minimax(position.play(move))) for move in position.moves()}
    return {move for move, result in results.items() if result == max(results.values())}


def check_key(case, reason):
    """Returns whether a better move is named."""
    before, after = sign(minimax(case.before)), -sign(minimax(case.after))
    assert before > after and reason.pv[0] in best_moves(case.after)
    if reason.kind == "opens-key":
        assert best_moves(case.after) == {case.move}
        return False
    assert reason.pv[0] in best_moves(case.before)
    assert f"would have {'won' if before > 0 else 'held a draw'} by" in reason.text
    return True


def check_proofs(case, reason):
    score = -minimax(case.after)
    if reason.kind == "zugzwang":
        owner = case.owner_in(reason)
        assert is_zugzwang(case.after, owner, reason.cells[0])
        assert score > 0 if owner == case.mover else score < 0
    elif reason.kind == "line":
        end = play_out(case.after, reason.pv)
        assert end.over and minimax(end) * (-1) ** len(reason.pv) == -score
    if better := re.search(
        r"Column (.) would have (won|held a draw) for .( by a run)?", reason.text
    ):
        result = -sign(minimax(case.before.play(ord(better[1]) - ord("A") + 1)))
        assert result == (better[2] == "won") == sign(minimax(case.before)) > sign(score)
        assert bool(better[3]) == bool(shortest_run(case.before, case.mover))
    return better


@pytest.mark.parametrize(
    ("geometry", "count"),
    [(STANDARD, 400), (Geometry(5, 5, 4), 150), (Geometry(4, 4, 3), 150)],
    ids=str,
)
def test_endgames_against_minimax(geometry, count):
    seen = Counter()
    with Engine(options=geometry.options) as engine:
        for case in seeded_cases(geometry, count, empty=10):
            reasons = check_all(engine, case, "nodes 10000000")
            kinds = {reason.kind for reason in reasons}
            seen.update(kinds)
            is_named = any([check_key(case, each) for each in reasons if each.kind in KEY_KINDS])
            for reason in reasons:
                if reason.kind in LONG_KINDS - KEY_KINDS:
                    is_named = check_proofs(case, reason) or is_named
            if kinds <= LONG_KINDS | THREAT_KINDS and not is_named:
                assert sign(minimax(case.before)) == -sign(minimax(case.after))
            if not kinds & {"zugzwang", *DECISIVE_KINDS, *RUN_KINDS}:
                for disc in "ry":
                    waiting = all_threats(case.after, disc) - open_threats(case.after, disc)
                    assert not any(is_zugzwang(case.after, disc, threat) for threat in waiting)
    assert seen["line"] and seen["zugzwang"] and seen["misses-key"] and not seen["estimate"]
