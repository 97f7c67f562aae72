"""What happens to commands that arrive during a search."""

import random
import time

import pytest

from support.engine_client import ERROR, TIMEOUT, Engine, run_script
from support.reference import Position, random_game

WIN_IN_1 = "position startpos moves 172737"
NO_BOOK = "setoption name OwnBook value false"
ENDLESS = "go depth 42"  # from the empty board without the book, for all that a test can wait


def without_reports(lines):
    return [line for line in lines if not line.startswith("info depth")]


def first_words(lines):
    return [line.split()[0] for line in without_reports(lines)]


def assert_still_searching(engine):
    time.sleep(0.05)  # time for a wrong early answer; a right engine passes however long it takes
    assert without_reports(engine.ask()) == []


def test_a_script_runs_in_order():
    lines = run_script(WIN_IN_1, "go", "moves 4", "query result", "isready", "go", "moves 1")
    assert without_reports(lines) == [
        "bestmove 4",
        "response p1win",
        "readyok",
        "bestmove 0000",
        ERROR + "move 8: the game is already over",
    ]


def test_isready_is_answered_during_a_search():
    with Engine(book=False) as engine:
        engine.send(ENDLESS, "isready", "isready")
        assert first_words(engine.read_until("readyok")) == ["readyok"]
        assert first_words(engine.read_until("readyok")) == ["readyok"]
        assert_still_searching(engine)
        engine.send("stop")
        assert engine.await_search().move in "1234567"


@pytest.mark.parametrize("has_started", [False, True])
def test_neither_debug_nor_unknown_words_hold_up_isready_or_stop(has_started):
    with Engine(book=False) as engine:
        engine.send(ENDLESS)
        if has_started:
            assert_still_searching(engine)
        engine.send("debug on", "isready", "xyzzy", "debug off", "joho isready", "isready")
        for _ in range(3):
            assert first_words(engine.read_until("readyok")) == ["readyok"]
        engine.send("now stop")
        assert engine.await_search().move in "1234567"
        warnings = [
            f"{ERROR}unknown command '{word}'; try help" for word in ("xyzzy", "joho", "now")
        ]
        assert engine.ask() == warnings
        engine.send(ENDLESS, "please quit")
        engine.process.stdin.close()


def test_isready_waits_behind_a_waiting_command():
    lines = run_script(NO_BOOK, ENDLESS, "query p1turn", "isready", "stop")
    assert first_words(lines) == ["bestmove", "response", "readyok"]


@pytest.mark.parametrize("position", [WIN_IN_1, "position startpos moves 4343434"])
@pytest.mark.parametrize(
    ("go", "release"),
    [("go infinite", "stop"), ("go ponder", "stop"), ("go ponder movetime 1", "ponderhit")],
)
def test_uci_holds_bestmove_back(position, go, release):
    with Engine(dialect="uci") as engine:
        engine.send(position, go)
        engine.read_until("info depth")
        assert_still_searching(engine)
        engine.send(release)
        assert engine.await_search().move == ("4" if position == WIN_IN_1 else "0000")


def test_ponderhit_does_not_end_an_infinite_search():
    with Engine() as engine:
        engine.send(WIN_IN_1, "go infinite", "ponderhit")
        assert_still_searching(engine)


def test_the_clock_starts_at_ponderhit():
    with Engine(dialect="ugi") as engine:
        engine.send("go ponder depth 42 movetime 1")
        assert_still_searching(engine)
        engine.send("ponderhit")
        assert engine.await_search().move in "1234567"


def test_ugi_answers_an_infinite_search_once_it_is_solved():
    with Engine(dialect="ugi") as engine:
        assert engine.go("172737", "infinite").move == "4"


@pytest.mark.parametrize(("go", "release"), [(ENDLESS, "stop"), ("go ponder depth 1", "ponderhit")])
def test_stop_and_ponderhit_reach_every_earlier_go_and_no_later_one(go, release):
    with Engine(book=False) as engine:
        engine.send(go, go, go, release, go)
        for _ in range(3):
            assert engine.await_search().move in "1234567"
        assert_still_searching(engine)


def test_quit_stops_the_search_and_drops_what_waits():
    lines = run_script(NO_BOOK, "isready", ENDLESS, "query p1turn", "go", "quit", "isready")
    assert first_words(lines) == ["readyok", "bestmove"]


def test_quit_drops_nothing_when_no_search_runs():
    lines = run_script("uci", "go perft 1", "isready", "quit", "isready")
    assert lines[-2:] == ["nodes 7", "readyok"]


def test_quit_needs_no_end_of_input():
    with Engine(book=False) as engine:
        engine.send(ENDLESS, "quit")
        assert engine.process.wait(TIMEOUT) == 0
        engine.process.stdin.close()


@pytest.mark.parametrize("command", ["stop", "quit"])
def test_a_long_perft_can_be_stopped(command):
    assert run_script("go perft 30", command) == [ERROR + "perft was stopped before it had a total"]


@pytest.mark.parametrize("dialect", ["uci", "ugi"])
def test_end_of_input_stops_only_infinite_and_ponder(dialect):
    lines = run_script(
        dialect,
        NO_BOOK,
        f"{ENDLESS} infinite",
        f"{ENDLESS} ponder",
        "position startpos moves 226744515337",
        "go",
    )
    assert first_words(lines).count("bestmove") == 3
    assert "score mate" in lines[-2] and lines[-1] == "bestmove 4"


def test_a_script_longer_than_the_queue():
    padding = " " * 1000
    lines = run_script(NO_BOOK, "go movetime 100", *[f"query{padding}p1turn"] * 5000)
    assert first_words(lines) == ["bestmove"] + ["response"] * 5000


def test_a_full_queue_stops_a_search_that_waits_for_stop():
    padding = " " * 1000
    lines = run_script("go infinite", *[f"query{padding}p1turn"] * 2000, "stop")
    assert ERROR + "over 1 MiB of commands wait for this search, so it stops" in lines
    assert first_words(lines) == ["info", "bestmove"] + ["response"] * 2000


class Model:
    """Draws commands at random, and knows the replies that they are owed."""

    QUICK = "depth 3", "nodes 500", "movetime 2", "wtime 20 btime 20", "p1time 0 p2time 0", "mate 2"
    UNTIL_STOPPED = "", "infinite", "ponder", "ponder movetime 2"
    SILENT = (
        *("stop", "ponderhit", "ucinewgame", "", "setoption name Clear Hash"),
        *(f"setoption name {name} value {n}" for name in ("Hash", "Threads") for n in (1, 3)),
        *(f"setoption name MultiPV value {n}" for n in (1, 7)),
    )

    def __init__(self, rng):
        self.rng = rng
        self.position = Position()
        self.owed = []  # for each reply in turn, the lines that would be right
        self.pings = 0

    def owe_error(self):
        self.owed.append({ERROR})

    def set_position(self):
        moves = random_game(self.rng, self.rng.randrange(36))
        self.position = Position.after(moves)
        return self.rng.choice(
            [f"position startpos moves {moves}", f"position fen {self.position.fen()}"]
        )

    def play(self):
        move = self.rng.randint(1, 8)
        if self.position and move in self.position.moves():
            self.position = self.position.play(move)
        else:
            self.position = None
            self.owe_error()
        return f"moves {move}"

    def go(self):
        limits = self.rng.choice([*self.QUICK, *self.UNTIL_STOPPED, "depth x"])
        refused = not self.position or limits == "depth x"
        if refused:
            self.owe_error()
        moves = [] if refused else self.position.moves()
        self.owed.append({f"bestmove {move}" for move in moves or ["0000"]})
        return f"go {limits}"

    def query(self):
        self.owed.append({f"response {not self.position or self.position.over}".lower()})
        return "query gameover"

    def ping(self):
        self.pings += 1
        return "isready"

    def nonsense(self):
        self.owe_error()
        return self.rng.choice(["xyzzy", "setoption name Hash value 0", "query"])

    def silent(self):
        return self.rng.choice(self.SILENT)

    def command(self):
        kinds = self.set_position, self.play, self.go, self.query, self.ping, self.nonsense
        return self.rng.choices([*kinds, self.silent], [3, 2, 4, 1, 2, 1, 4])[0]()


@pytest.mark.parametrize("seed", range(6))
def test_commands_in_any_order_get_their_replies(seed):
    rng = random.Random(seed)
    model = Model(rng)
    with Engine(dialect=["uci", "ugi"][seed % 2], options={"Hash": 1}) as engine:
        for _ in range(30):
            for _ in range(rng.randrange(25)):
                engine.send(model.command())
                time.sleep(rng.choice([0, 0, 0, 0.002]))
            engine.send("stop", model.query())
            while model.owed or model.pings:
                line = engine.read_line()
                if line == "readyok":
                    assert model.pings > 0
                    model.pings -= 1
                elif not line.startswith("info depth"):
                    assert (ERROR if line.startswith(ERROR) else line) in model.owed.pop(0)
        assert engine.ask() == []
