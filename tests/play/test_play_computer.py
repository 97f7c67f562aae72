"""Games against mock engines, sound and faulty."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playing import MockEngine, boards, play, resume_arguments


@pytest.fixture
def mock(tmp_path):
    return lambda *replies, name="engine", **more: MockEngine(tmp_path / name, *replies, **more)


def test_a_whole_game_speaks_only_the_protocol(mock):
    engine = mock("1", "b", "2")
    done = play("--engine", engine.path, typed=["black", *"4444"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Do you play black (O, moves first) or red (X, moves second)? ")
    assert done.stdout.endswith("\nPlayer O won.\nThanks for playing!\n")
    assert len(boards(done.stdout)) == 8
    assert "\nThe computer (X) played column A.\n" in done.stdout
    assert "\x1b" not in done.stdout
    assert engine.lines() == [
        *["uci", "ucinewgame", "isready"],
        *["position startpos moves 4", "go movetime 1000"],
        *["position startpos moves 4 1 4", "go movetime 1000"],
        *["position startpos moves 4 1 4 2 4", "go movetime 1000"],
        "quit",
    ]
    assert not engine.is_running()


@pytest.mark.parametrize(
    "arguments, typed, bottom_row",
    [
        (["--colour", "black"], [], "1 X - - O - - -"),
        (["--color", "RED"], [], "1 O - - X - - O"),
        (["--colour", "red", "--first", "X"], [], "1 O - - X - - -"),
        (["--colour", "black", "--first", "X"], [], "1 X - - O - - X"),
        (["--colour", "black", "--moves", "2"], [], "1 X O - O - - X"),
        ([], ["green", "", "R"], "1 O - - X - - O"),
        ([], ["x"], "1 O - - X - - O"),
        ([], ["O"], "1 X - - O - - -"),
    ],
)
def test_who_plays_which_disc(mock, arguments, typed, bottom_row):
    done = play("--engine", mock("1", "7").path, *arguments, typed=[*typed, "4"])
    assert boards(done.stdout)[-1].splitlines()[-1] == bottom_row


@pytest.mark.parametrize(
    "arguments, question",
    [
        (["--first", "X"], "black (O, moves second) or red (X, moves first)?"),
        (["--moves", "4"], "black (O) or red (X, moves next)?"),
    ],
)
def test_the_question_tells_who_moves(mock, arguments, question):
    done = play("--engine", mock().path, *arguments, typed=["quit"])
    assert (done.returncode, boards(done.stdout)) == (0, [])
    assert question in done.stdout


def test_movetime_and_a_fen_reach_the_engine(mock):
    engine = mock("3")
    fen = "7/7/7/7/7/3r3 y"
    arguments = ["--colour", "black", "--style", "grid", "--movetime", "25", "--moves", fen]
    assert "played column 3." in play("--engine", engine.path, *arguments).stdout
    assert engine.lines()[3:5] == [f"position fen {fen}", "go movetime 25"]


def test_a_finished_game_needs_no_engine_and_no_colour(tmp_path):
    done = play("--engine", tmp_path / "none", "--moves", "4343434")
    assert (done.returncode, done.stdout.splitlines()[-2]) == (0, "Player O won.")


@pytest.mark.parametrize("exists, cause", [(False, "No such file"), (True, "Permission denied")])
def test_an_engine_that_cannot_start(tmp_path, exists, cause):
    path = tmp_path / "engine"
    if exists:
        path.touch()
    done = play("--engine", path, "--moves", "ddec")
    assert (done.returncode, done.stdout) == (1, "")
    assert f"cannot start '{path}': {cause}" in done.stderr
    assert resume_arguments(done.stderr)[-2:] == ["--moves", "4453"]


@pytest.mark.parametrize(
    "reply, cause",
    [
        ("echo no memory >&2; exit 3", "exited with status 3 after printing 'no memory'"),
        ("kill -9 $$", "died of signal 9"),
        ("exec sleep 600 >&-", "closed its output"),
        ("exec cat /dev/zero", "flooded its output"),
        ("1", "played the illegal move '1'"),
        ("8", "played the illegal move '8'"),
        ("echo bestmove", "played the illegal move ''"),
        (r"printf 'bestmove \033[2J\n'", "played the illegal move '?[2J'"),
        (
            "echo info string error: bad board; echo bestmove 0000",
            "played the illegal move '0000': that is no move, but the game is not over; "
            "it said: bad board",
        ),
    ],
)
def test_a_failing_engine_loses_no_game(mock, reply, cause):
    engine = mock("1", reply)
    arguments = ["--colour", "red", "--first", "X", "--moves", "1111"]
    done = play("--engine", engine.path, *arguments, typed="14")
    assert done.returncode == 1
    assert f"fourfold: the engine {cause}" in done.stderr
    assert not engine.is_running()

    resumed = play("--engine", mock("7", name="spare").path, *resume_arguments(done.stderr))
    assert boards(resumed.stdout)[0] == boards(done.stdout)[-1]
    assert "The computer (O) played column G." in resumed.stdout


def test_a_hanging_engine_is_given_up(mock):
    hang, chatter = "exec sleep 600", "while echo info depth 1; do sleep 1; done"
    engines = {
        mock(name="mute", uci=hang): "did not answer 'uci' within 5 s",
        mock(hang, name="stuck"): "did not answer in time",
        mock(chatter, name="endless"): "did not answer in time",
    }

    def start(engine):
        return play("--engine", engine.path, "--colour", "red", "--movetime", "1")

    with ThreadPoolExecutor(len(engines)) as pool:  # together, since each takes five seconds
        for (engine, cause), done in zip(engines.items(), pool.map(start, engines), strict=True):
            assert done.returncode == 1
            assert f"fourfold: the engine {cause}" in done.stderr
            assert resume_arguments(done.stderr)[-2:] == ["--moves", "startpos"]
            assert not engine.is_running()


def test_the_end_of_input_ends_an_engine_that_will_not_quit(mock):
    engine = mock("4", quit="exec sleep 600")
    done = play("--engine", engine.path, "--colour", "red")
    assert (done.returncode, done.stderr) == (0, "")
    assert not engine.is_running()
