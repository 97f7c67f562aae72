"""`why`, the reasons in hints and reviews, and `retry`."""

import random
import re

import pytest
from playing import MockEngine, play, resume_arguments

from support.reference import Position, random_game

COLUMN_D = {"d1", "d2", "d3", "d4"}
EXPLAINS = "echo option name FirstName type string; echo uciok"


def answers(moves, *typed, flags=("--two-players",)):
    """What follows each question."""
    done = play(*flags, "--movetime", "60000", "--moves", moves, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return re.split(r"Player ., (?:your|a better) move: \n", done.stdout)[1:]


def marks(text):
    rows = re.findall(r"^ {4}([ \d]\d) (.*)", text, re.MULTILINE)
    return {
        f"{'abcdefg'[mark.start() // 3]}{int(row)}"
        for row, cells in rows
        for mark in re.finditer(r"\[", cells)
    }


@pytest.mark.parametrize(
    "moves, typed, said, cells",
    [
        ("414142", "why 7", "Suppose that X plays column 7.\nColumn 4 would have won", COLUMN_D),
        ("414142", "why G1", "Suppose that X plays column 7.\nColumn 4 would have won", COLUMN_D),
        ("414142", "why", "O played column 2.\nX was threatening to win on d4", COLUMN_D),
        ("41414", "hint", "Column 4 blocks d4 (the vertical line d1-d4)", COLUMN_D),
        ("4455", "why 3", "X with two threats", {"b1", "d1", "e1", "f1"}),
        ("", "why", "There is no last move.", set()),
        ("111111", "why a", "Column 1 is full.", set()),
        ("4", "why not", "'not' is not a column.", set()),
    ],
)
def test_reasons_and_their_cells(moves, typed, said, cells):
    text = answers(moves, typed)[0]
    assert said in text and marks(text) == cells


def test_reasons_use_the_discs_and_columns_of_the_board():
    flags = ["--two-players", "--first", "O", "--style", "classic"]
    assert (
        "Column D blocks d4 (the vertical line d1-d4), where O"
        in answers("41414", "why d", flags=flags)[0]
    )
    flags = ["--two-players", "--size", "16x4"]
    assert (
        "Column 15 blocks o4 (the vertical line o1-o4), where X"
        in answers("oaoao", "why 15", flags=flags)[0]
    )


def test_an_unknown_kind_or_a_cell_off_the_board_does_no_harm(tmp_path):
    engine = MockEngine(tmp_path / "engine", uci=EXPLAINS)
    reply = "echo reason novel cells z9 a0 a99 b2 pv 3 text Odd.; echo explainok"
    engine.path.write_text(engine.path.read_text().replace("quit)", f"explain*) {reply};; quit)"))
    text = answers("4", "why", flags=["--two-players", "--engine", engine.path])[0]
    assert "\nOdd.\n" in text and marks(text) == {"b2"}


def test_another_engine_is_not_asked_for_reasons(tmp_path):
    engine = MockEngine(tmp_path / "engine")
    text = answers("4", "why", flags=["--two-players", "--engine", engine.path])[0]
    assert text == "Sorry, this engine gives no reasons.\n"
    assert not any(line.startswith("explain") for line in engine.lines())


def winning_moves(position):
    return {move for move in position.moves() if position.play(move).winner}


def test_the_review_names_every_missed_win_and_block(tmp_path):
    rng, games = random.Random(3), []
    for _ in range(40):
        start = position = Position.after(random_game(rng, 24))
        moves, misses = [], []
        while not position.over:
            move = rng.choice(position.moves())
            after = position.play(move)
            who = (str(position.ply // 2 + 1), "OX"[position.ply % 2], str(move))
            others = (position.play(m) for m in position.moves() if m != move)
            blocks = any(move in winning_moves(other) for other in others if not other.over)
            if winning_moves(position) and not after.winner:
                misses.append((*who, "win"))
            elif not after.over and winning_moves(after) - {move} and not blocks:
                misses.append((*who, "block"))
            moves.append(str(move))
            position = after
        games.append((f'[FEN "{start.fen()}"]\n{" ".join(moves)}\n', misses))
    (tmp_path / "games.pgn").write_text("".join(pgn for pgn, _ in games))
    done = play("--review", "--style", "grid", "--load", tmp_path / "games.pgn")
    for (_, misses), text in zip(games, re.split(r"Game \d+\n", done.stdout)[1:], strict=True):
        named = re.findall(r"Move (\d+): (.) played (.), which missed a (\w+)", text)
        assert sorted(named) == sorted(misses)
    assert {miss[3] for _, misses in games for miss in misses} == {"win", "block"}


@pytest.mark.parametrize(
    "moves, summary",
    [("4141424", "X missed 1 block."), ("41414271", "O missed 1 win.\nX missed 2 blocks.")],
)
def test_a_miss_counts_though_the_result_stood(moves, summary):
    text = play("--review", "--moves", moves).stdout
    assert f"0 mistakes).\n{summary}\n" in text and marks(text) == COLUMN_D


def test_a_review_leads_with_three_moments_and_merges_repeats():
    short, whole, _ = answers("445332651122", "review", "review all")
    moments = re.findall(r"Move \d+: .*", short)
    assert len(moments) == 3 and all("missed a" in moment for moment in moments[:2])
    assert "The same happened 1 more time." in short or "The same happened 2 more times." in short
    more = int(re.search(r"Type 'review all' for (\d+) more", short)[1])
    remarks = re.findall(r"Move \d+: .*", whole)
    assert remarks[:3] == moments and len(remarks) == 3 + more and "review all" not in whole


def test_blocking_one_of_two_threats_is_no_fault():
    text = answers("445532", "review all", "retry")
    assert "O played 2, which could not block everything." in text[0]
    assert "missed" not in text[0] and "Mistake 1 of 2." in text[1]


def test_retry_goes_through_the_mistakes_and_back_to_the_game():
    said = answers("445332", "retry", "1", "undo", "4", "skip")
    assert "Mistake 1 of 2." in said[0] and "Move 3: O played 2, which turned a win" in said[0]
    assert said[1].startswith("That does not hold.")
    assert said[2].startswith("Type stop first")
    assert said[3].startswith("That holds: it wins.") and "Move 2: X played 5" in said[3]
    assert said[4].startswith("Column 4 is best.") and "Back to the game." in said[4]
    assert resume_arguments(said[5])[-1] == "445332"


@pytest.mark.parametrize(
    "colour, turn", [("black", "1. .*\nMove 2: O"), ("red", "2. .*\nMove 4: X")]
)
@pytest.mark.parametrize("farewell", ["stop", "quit"])
def test_retry_leaves_out_the_computers_mistakes(colour, turn, farewell):
    arguments = ["--colour", colour, "--movetime", "60000", "--moves", "445332657"]
    output = play(*arguments, typed=["retry", farewell]).stdout
    assert re.search(f"Mistake 1 of {turn}", output)
    assert output.endswith("Thanks for playing!\n")


def test_retry_takes_both_sides_of_a_game_from_elsewhere():
    assert "Mistake 1 of 3." in play("--moves", "445332657", typed=["retry"]).stdout


def test_estimates_show_how_they_differ(tmp_path):
    scores = {1: "cp -40", 2: "cp 0", 3: "cp 85", 4: "cp 5000", 5: "mate 9"}
    lines = "".join(f"echo info multipv {n} score {s} pv {n}; " for n, s in scores.items())
    engine = MockEngine(tmp_path / "engine", f"{lines}echo bestmove 5")
    text = answers("", "scores", flags=["--two-players", "--engine", engine.path])[0]
    assert "\n  D?  D?  D?  W?  W9  ?   ?\n  40% 50% 70% 99%\n" in text


def test_a_wrong_try_does_not_give_the_answer_away():
    said = answers("445332", "why", "retry", "1")
    assert "would have won" in " ".join(said[0].split())
    assert said[2].startswith("That does not hold.") and "would have" not in said[2]
