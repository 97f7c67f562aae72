"""The scrolling view on a pseudo-terminal."""

import random
import re
import signal

import pytest
from playing import OFFER, PROMPT, MockEngine, Terminal, boards, play, wait_until

from support.paths import GAME
from support.reference import Position

CTRL_C, CTRL_D = "\x03", "\x04"


def test_two_people_play_to_the_end():
    with Terminal("--two-players") as terminal:
        for move in ["help", "9", *"4343434"]:
            terminal.expect(PROMPT)
            terminal.press(f"{move}\n")
        terminal.expect(OFFER)
        terminal.press("quit\n")
        assert terminal.finish() == 0
    assert "Player X, your move: 9\nColumn 9 is out of range." in terminal.screen
    assert terminal.screen.endswith(f"\nPlayer X won.\n{OFFER}quit\nThanks for playing!\n")
    assert boards(terminal.screen) == boards(play("--two-players", typed="4343434").stdout)
    assert max(map(len, terminal.screen.splitlines())) < 80


@pytest.mark.parametrize("colour, computer", [("black", "X"), ("red", "O")])
def test_the_real_engine_beats_random_play(colour, computer):
    rng, position = random.Random(1), Position()
    with Terminal("--movetime", "20", "--seed", "1") as terminal:
        terminal.expect(r"Do you play .*\? ")
        terminal.press(f"{colour}\n")
        while not position.over:
            if "OX"[position.ply % 2] == computer:
                column = " ABCDEFG".index(terminal.expect(r"played column (.)\.")[1])
            else:
                terminal.expect(PROMPT)
                column = rng.choice(position.moves())
                terminal.press(f"{column}\n")
            position = position.play(column)
        terminal.expect(OFFER)
    assert "against level 10 of 10." in terminal.screen
    advice = "That was level 10. For an easier game, try: fourfold --level 5"
    assert f"\nPlayer {computer} won.\n{advice}\n{OFFER}" in terminal.screen
    assert len(boards(terminal.screen)) == position.ply + 1


def test_ctrl_d_leaves_on_a_fresh_line(tmp_path):
    engine = MockEngine(tmp_path / "engine")
    with Terminal("--engine", engine.path, "--colour", "black") as terminal:
        terminal.expect(PROMPT)
        terminal.press(CTRL_D)
        assert terminal.finish() == 0
    assert re.search(rf"{PROMPT}.*\n\Z", terminal.screen)
    assert not engine.is_running()


@pytest.mark.parametrize("thinking", [False, True], ids=["at the prompt", "during a search"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_engine_behind(tmp_path, number, thinking):
    engine = MockEngine(tmp_path / "engine", "trap '' INT TERM HUP; exec sleep 600")
    with Terminal("--engine", engine.path, "--colour", "black", "--movetime", "600000") as terminal:
        terminal.expect(PROMPT)
        if thinking:
            terminal.press("4\n")
            wait_until(lambda: "go movetime 600000" in engine.lines())
        if number == signal.SIGINT:
            terminal.press(CTRL_C)
        else:
            terminal.process.send_signal(number)
        assert terminal.finish() == -number
    assert re.search("^fourfold: (interrupted|terminated|hung up)$", terminal.screen, re.MULTILINE)
    assert terminal.screen.endswith("--colour black --first O --moves 4\n") == thinking
    assert not engine.is_running()


def test_every_command_as_a_person_types_it(tmp_path):
    path = tmp_path / "my game.pgn"
    fen = Position.after("226744515337").fen()
    arguments = ["--colour", "black", "--level", "1", "--movetime", "60000", "--moves", fen]
    with Terminal(*arguments) as terminal:
        terminal.expect(PROMPT)
        (start,) = boards(terminal.screen)
        assert "save FILE" in terminal.ask("help")
        assert "Column D is best. With perfect play, O wins in 9." in terminal.ask("hint")
        assert "\n    L15 D   L15 W9  W10 L14 D\n" in terminal.ask("scores")
        later = boards(terminal.ask("e"))[-1]
        assert " 7. E slower; D wins in 9 " in terminal.ask("review")
        assert f"Saved as {path}." in terminal.ask(f"save {path}")
        assert boards(terminal.ask("undo")) == [start]
        terminal.ask(f"save {path}", until=r"Replace it \(yes or no\)\? ")
        assert "Not saved." in terminal.ask("no")
        assert boards(terminal.ask("redo")) == [later]
        terminal.ask("undo")
        assert boards(terminal.ask(f"load {path}")) == [later]


def test_a_finished_game_offers_more():
    with Terminal("--two-players", "--moves", "7/7/7/7/2yr3/2yr3 r", "--movetime", "5") as terminal:
        terminal.expect(PROMPT)
        for move in "434":
            shown = terminal.ask(move)
        assert shown.endswith(f"Player X won.\n{OFFER}")
        assert "The game is over, and '4' is not a command." in terminal.ask("4")
        assert "Did you mean review?" in terminal.ask("reveiw")
        assert "The game is over." in terminal.ask("hint")
        assert "Accuracy of X" in terminal.ask("review")
        assert terminal.ask("undo").endswith("Player X, your move: ")
        assert "This game is not over yet." in terminal.ask("rematch")
        assert terminal.ask("redo").endswith(OFFER)
        assert boards(terminal.ask("rematch")) == boards(play("--two-players").stdout)
        assert "no move to redo" in terminal.ask("redo")


@pytest.mark.parametrize("style", ["classic", "grid"])
def test_colour_marks_the_discs_the_last_move_and_the_winning_line(style):
    arguments = ["--two-players", "--style", style, "--moves", "1122445"]
    with Terminal(*arguments, environment={"NO_COLOR": ""}) as terminal:
        terminal.expect(PROMPT)
        terminal.ask("7")
        shown = terminal.ask("3")
    red, black, underlined, reverse = "1;91", "1", ";4", ";7"
    line, last = (red + reverse, "X"), (red + underlined + reverse, "X")
    painted = re.findall(r"\x1b\[([\d;]+)m(.)\x1b\[0m", shown)
    assert painted == [*[(black, "O")] * 3, line, line, last, line, line, (black, "O")]
    plain = re.sub(r"\x1b\[[\d;]+m", "", terminal.screen)
    assert boards(plain) == boards(play(*arguments, typed="73").stdout)


@pytest.mark.parametrize(
    "flags, environment", [(["--plain"], {}), ([], {"NO_COLOR": "", "TERM": "dumb"})]
)
def test_no_escape_codes_where_they_are_not_wanted(flags, environment):
    arguments = ["--two-players", "--moves", "434343", *flags]
    with Terminal(*arguments, environment=environment, command=[GAME]) as terminal:
        terminal.expect(PROMPT)
        for line in ["hint", "scores", "help", "1", "why", "4", "review"]:
            terminal.ask(line)
    assert "Accuracy of X" in terminal.screen and "\x1b" not in terminal.screen


def test_a_style_asks_for_the_scrolling_view():
    with Terminal("--two-players", "--style", "grid", command=[GAME]) as terminal:
        terminal.expect(PROMPT)
    assert boards(terminal.screen) == boards(play("--two-players").stdout)


@pytest.mark.parametrize("answer, colour", [("", "black"), ("1", "black"), ("2", "red")])
def test_the_first_question_takes_help_a_number_and_enter(answer, colour):
    with Terminal("--level", "1") as terminal:
        terminal.expect("Do you play")
        assert "save FILE" in terminal.ask("help", until="Do you play")
        assert f"You are {colour}" in terminal.ask(answer)
    assert "You are" not in play(typed=[answer]).stdout


@pytest.mark.parametrize(
    "typed, sign", [("4", "Thinking"), ("hint", "Thinking"), ("review", "Reviewing")]
)
def test_a_sign_of_life_while_the_engine_thinks(tmp_path, typed, sign):
    engine = MockEngine(tmp_path / "engine", "exec sleep 600")
    arguments = ["--engine", engine.path, "--colour", "black", "--movetime", "600000"]
    with Terminal(*arguments, "--moves", "44") as terminal:
        terminal.expect(PROMPT)
        terminal.ask(typed, until=rf"{sign} \|{sign} /")


def test_no_sign_of_life_in_a_pipe(tmp_path):
    engine = MockEngine(tmp_path / "engine", "sleep 0.5; echo bestmove 4")
    output = play("--engine", engine.path, "--colour", "red").stdout
    assert "played column D" in output and "Thinking" not in output
