"""Every plan holds for the checker, and its rule in words wins or holds when it is played out."""

import random
import re
import subprocess
from collections import Counter

import pytest
from explaining import explain, landing, open_threats, other, play_out

from support.engine_client import Engine
from support.paths import BUILD
from support.reference import STANDARD, Geometry, Position


def letters(moves):
    return "".join(chr(ord("a") + move - 1) for move in moves)


def mostly_following(rng, geometry):
    """A game that allows no win in one. Answers in the same column make pairings common."""
    moves, position = [], Position(geometry=geometry)
    while True:
        choices = rng.sample(position.moves(), len(position.moves()))
        if moves and moves[-1] in choices and rng.random() < 0.5:
            choices.insert(0, moves[-1])
        for move in choices:
            after = position.play(move)
            if not after.over and not open_threats(after, after.side):
                break
        else:
            return
        yield moves, position, move
        moves, position = [*moves, move], after


def plans(geometry, count):
    rng = random.Random(str(geometry))
    with Engine(options=geometry.options, book=False) as engine:
        while count > 0:
            for moves, position, move in mostly_following(rng, geometry):
                if geometry.cells - position.ply > 26:
                    continue
                for reason in explain(engine, position, f"move {move} nodes 5000"):
                    if reason.kind == "plan":
                        count -= 1
                        yield [*moves, move, *reason.pv], reason


def checker_accepts(geometry, moves, reason):
    """A certificate of a draw has a second strategy, so one that holds gets as far as that."""
    winner = "first" if len(moves) % 2 else "second"
    pairing = f"[{' '.join(reason.pairs)}]"
    if reason.goal == "hold" and winner == "second":
        return None  # the first player's strategy would have to come before it
    text = (
        f"fourfold certificate 1\nsize {geometry.width}x{geometry.height} "
        f"connect {geometry.connect} moves {letters(moves)}\n"
        f"result {winner if reason.goal == 'win' else 'draw'} slots 1\n{pairing}\n\n.\n"
    )
    result = subprocess.run([BUILD / "fourfold-check"], input=text, text=True, capture_output=True)
    return result.returncode == 0 if reason.goal == "win" else "line 6" in result.stderr


def follow_the_words(rng, position, text):
    """Against an opponent who wins where it can, and otherwise avoids losing at once."""
    owner = other(position.side)
    partners = {}
    for a, b in re.findall(r"(?:if . takes|for) ([a-p]\d+)(?:, . takes| and) (\w+)", text):
        cells = [(ord(name[0]) - ord("a") + 1, int(name[1:])) for name in (a, b)]
        partners |= {cells[0]: cells[1], cells[1]: cells[0]}
    while not position.over:
        afters = {move: position.play(move) for move in position.moves()}
        wins = [move for move in afters if afters[move].winner]
        safe = [move for move in afters if not open_threats(afters[move], owner)]
        move = rng.choice(wins or safe or list(afters))
        answer = partners.get(landing(position, move), (move,))[0]
        position = afters[move]
        if position.over:
            break
        if answer not in position.moves():
            assert "in any other" in text
            answer = rng.choice(position.moves())
        position = position.play(answer)
    return position.winner == owner, position.winner == other(owner)


@pytest.mark.parametrize(
    ("geometry", "count"),
    [
        (STANDARD, 600),
        (Geometry(7, 7, 4), 150),
        (Geometry(6, 5, 4), 150),
        (Geometry(9, 6, 5), 100),
    ],
    ids=str,
)
def test_plans_hold(geometry, count):
    rng, seen = random.Random(1), Counter()
    for moves, reason in plans(geometry, count):
        position = play_out(Position(geometry=geometry), moves)
        assert reason.side == (["second", "first"][len(moves) % 2] if reason.pv else "")
        assert checker_accepts(geometry, moves, reason) is not False, (moves, reason)
        has_won, has_lost = follow_the_words(rng, position, reason.text)
        assert not has_lost and (has_won or reason.goal == "hold"), (moves, reason)
        seen[reason.goal, min(len(reason.pv), 2)] += 1
    assert seen["win", 0] and seen["hold", 0] and seen["win", 1] and seen["win", 2], seen


def test_the_checker_would_refuse_a_wrong_plan():
    for moves, reason in plans(STANDARD, 30):
        wrong = reason._replace(pairs=[*reason.pairs, reason.pairs[0]])
        assert not checker_accepts(STANDARD, moves, wrong)


def test_plain_following_is_always_found():
    """Where all columns are even, following gets the even rows."""
    rng, found = random.Random(2), 0
    with Engine(book=False) as engine:
        for _ in range(150):
            for _, position, move in mostly_following(rng, STANDARD):
                after = position.play(move)
                if any(len(stack) % 2 for stack in after.stacks):
                    continue
                full = tuple(stack + "ry" * ((6 - len(stack)) // 2) for stack in after.stacks)
                red = Position(tuple(stack.replace("y", ".") for stack in full))
                if any(
                    Position((*red.stacks[:x], red.stacks[x][:y], *red.stacks[x + 1 :])).wins_with(
                        x + 1, "r"
                    )
                    for x in range(7)
                    for y in range(6)
                    if full[x][y] == "r"
                ):
                    continue
                kinds = {each.kind for each in explain(engine, position, f"move {move} nodes 1")}
                found += "plan" in kinds
                assert kinds & {"plan", "fork", "forcing"}
    assert found > 10
