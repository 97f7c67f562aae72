"""Single commands and what they print."""

import pytest

from support.engine_client import ERROR, Engine, Search, run_engine, run_script
from support.reference import Position

WIN_IN_9 = "226744515337"  # by column 4, with the 17th ply from here
LOSS_IN_1 = "44553"  # the first player has both ends of an open three
DRAWN_GAME = "131131311365222666722424776673737445544555"


@pytest.fixture
def engine():
    with Engine(book=False) as engine:
        yield engine


def test_both_handshakes_list_the_same():
    *uci, uciok = run_script("uci")
    *ugi, ugiok = run_script("ugi")
    assert (uciok, ugiok) == ("uciok", "ugiok")
    book = "option name OwnBook type check default "
    assert book + "true" in uci
    assert [book + "false" if line == book + "true" else line for line in uci] == ugi
    assert uci[0].startswith("id name Fourfold")


def test_the_handshake_lists_the_options():
    assert run_script("uci")[2:-1] == [
        f"option name {option}"
        for option in (
            "Hash type spin default 64 min 1 max 1048576",
            "Threads type spin default 1 min 1 max 1024",
            "MultiPV type spin default 1 min 1 max 16",
            "OwnBook type check default true",
            "BookFile type string default <empty>",
            "Level type spin default 10 min 1 max 10",
            "Seed type spin default 0 min 0 max 2147483647",
            "Width type spin default 7 min 3 max 16",
            "Height type spin default 6 min 3 max 16",
            "Connect type spin default 4 min 3 max 8",
            "SwapAfter type spin default 0 min 0 max 3",
            "Notation type combo default digits var digits var letters",
            "Move Overhead type spin default 10 min 0 max 10000",
            "Ponder type check default false",
            "Clear Hash type button",
            "Kernel type combo default auto var auto var portable var avx2 var avx512 var neon",
            "FirstName type string default X",
            "SecondName type string default O",
            "ColumnNames type combo default letters var digits var letters",
            "Details type check default false",
        )
    ]


def test_nothing_is_printed_unasked():
    assert run_script("", " \t", "stop", "ponderhit", "ucinewgame", "uginewgame", "debug on") == []


def test_help_lists_the_commands(engine):
    listed = {line.split()[0] for line in engine.ask("help")}
    assert listed >= {"uci", "ugi", "position", "moves", "go", "stop", "query", "d", "quit"}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_line_ends_tabs_and_a_byte_order_mark(ending):
    script = ending.join(["\ufeffisready", "  position\tstartpos  moves 4 ", "query \t p1turn"])
    assert run_engine(stdin=script).stdout == "readyok\nresponse false\n"


@pytest.mark.parametrize(
    ("dialect", "moves", "score"),
    [
        (None, WIN_IN_9, "mate 9"),
        ("uci", WIN_IN_9, "mate 9"),
        ("ugi", WIN_IN_9, "mate 17"),
        ("uci", "172737", "mate 1"),
        ("ugi", "172737", "mate 1"),
        ("uci", LOSS_IN_1, "mate -1"),
        ("ugi", LOSS_IN_1, "mate -2"),
        ("uci", DRAWN_GAME[:-2], "cp 0 wdl 0 1000 0"),
    ],
)
def test_proven_scores(dialect, moves, score):
    with Engine(dialect=dialect) as engine:
        search = engine.go(moves)
    assert search.info.score == score
    assert search.info.pv[0] == search.move
    Position.after(moves + "".join(search.info.pv))


def test_an_estimate_has_no_wdl(engine):
    kind, value = engine.go("", "depth 4").info.score.split()
    assert kind == "cp" and abs(int(value)) <= 10000


@pytest.mark.parametrize("dialect", ["uci", "ugi"])
@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("4343434", "mate 0"),
        ("211131416572345677654327654322345677654321", "mate 0"),
        (DRAWN_GAME, "cp 0 wdl 0 1000 0"),
    ],
)
def test_go_in_a_finished_game(dialect, moves, score):
    with Engine(dialect=dialect) as engine:
        search = engine.go(moves, "movetime 100")
    assert (search.move, search.info.score, search.info.pv) == ("0000", score, [])


def test_empty_move_list_and_the_same_position_twice():
    lines = run_script("position startpos moves", "position startpos moves", "moves", "go depth 1")
    assert not Search(lines).errors and Search(lines).move in "1234567"


@pytest.mark.parametrize(
    "limits",
    [
        "wtime 100 btime 100 winc 1 binc 1 movestogo 5",
        "p1time 100 p2time 100 p1inc 1 p2inc 1",
        "wtime 0 btime 0",
        "wtime -20 btime -20",
        "btime 1000000000000",
        "movetime 0",
        "depth 0",
        "nodes 0",
        "mate 2",
        "depth 2000000000 nodes 100",
        "nodes 9223372036854775807 movetime 1000000000000 depth 1",
    ],
)
def test_limits_end_the_search_before_the_proof(engine, limits):
    search = engine.go("", limits)
    assert not search.errors and search.move in "1234567"
    assert search.info.score.startswith("cp ")


@pytest.mark.parametrize(("moves", "clocks"), [("", "wtime 0 btime"), ("4", "p2time 0 p1time")])
def test_the_engine_goes_by_its_own_clock(engine, moves, clocks):
    assert engine.go(moves, f"{clocks} 1000000000").info.score.startswith("cp ")


def test_searchmoves(engine):
    assert engine.go(WIN_IN_9, "searchmoves 1 e").move == "5"
    assert engine.go("", "searchmoves 7 depth 3").move == "7"


def test_multipv_ranks_the_moves():
    with Engine(options={"MultiPV": 16}) as engine:
        ranking = engine.go("475772722323").ranking
    assert [info.multipv for info in ranking] == [1, 2, 3, 4, 5, 6, 7]
    assert [info.score for info in ranking] == [f"mate {n}" for n in (12, 12, 12, 12, 13, -13, -2)]
    assert [info.pv[0] for info in ranking[4:]] == ["4", "6", "1"]


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ("depth", "depth needs a number"),
        ("depth x", "depth must be a whole number"),
        ("depth -1", "depth must be a whole number"),
        ("movetime 1,5", "movetime must be a number"),
        ("nodes 99999999999999999999", "nodes must be a whole number"),
        ("wtime btime 100", "wtime must be a number"),
        ("mate 0", "mate must be a whole number"),
        ("perft many", "perft must be a whole number"),
        ("searchmoves depth 1", "searchmoves needs at least one move"),
        ("searchmoves 4", "searchmoves: column 4 is full"),
        ("searchmoves 9", "searchmoves: column 9 is out of range"),
    ],
)
def test_malformed_go(engine, limits, cause):
    error, bestmove = engine.go("444444", limits).lines
    assert error.startswith(ERROR + cause) and bestmove == "bestmove 0000"


@pytest.mark.parametrize("refused", ["position startpos moves 9", "moves 4 9", "position fen x"])
def test_no_position_after_a_refused_one(engine, refused):
    assert len(engine.ask("position startpos moves 44", refused)) == 1
    no_position = ERROR + "there is no position, since the last one was refused"
    assert engine.ask("ucinewgame", "moves 4", "d") == [no_position] * 2
    assert engine.ask("go", "go perft 1") == [no_position, "bestmove 0000"] * 2
    answers = engine.ask("query p1turn", "query gameover", "query result")
    assert answers == ["response false", "response true", "response none"]
    assert engine.go("172737").move == "4"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("castle", "unknown command 'castle'"),
        ("stopping", "unknown command 'stopping'"),
        ("\x1b[2J\x9b", "unknown command '?[2J??'"),
        ("%s%n", "unknown command '%s%n'"),
        ("query", "query takes p1turn, gameover or result"),
        ("setoption", "expected 'setoption name"),
        ("setoption Hash 1", "expected 'setoption name"),
        ("setoption name Contempt value 1", "unknown option 'Contempt'"),
        ("setoption name Hash", "Hash needs a value"),
        ("setoption name Hash value 1048577", "Hash must be a whole number from 1 to 1048576"),
        ("setoption name Threads value 0", "Threads must be a whole number from 1 to 1024"),
        ("setoption name MultiPV value 2x", "MultiPV must be a whole number"),
        ("setoption name Move Overhead value -1", "Move Overhead must be a whole number"),
        ("setoption name Ponder value yes", "Ponder must be false or true"),
        ("setoption name Kernel value mmx", "Kernel must be auto, portable, avx2, avx512 or neon"),
    ],
)
def test_anything_wrong_gets_one_line(engine, command, cause):
    (error,) = engine.ask(command)
    assert error.startswith(ERROR + cause)


@pytest.mark.parametrize(
    ("command", "warning", "last"),
    [
        ("joho isready", "command 'joho'; try help", "readyok"),
        ("joho ho ho\tquery p1turn", "command 'joho'; try help", "response true"),
        ("joho go depth 1", "command 'joho'; try help", "bestmove 4"),
        ("go depth 3 foo", "argument of go: 'foo'", "bestmove 4"),
        ("go foo 5 bar searchmoves 1 depth 1", "argument of go: 'foo'", "bestmove 1"),
        ("go searchmoves 1 foo 4 depth 1", "argument of go: 'foo'", "bestmove 4"),
        ("go move 1 depth 1", "argument of go: 'move'", "bestmove 4"),
        ("explain \x1b depth 1", "argument of explain: '?'", "explainok"),
        ("query foo p1turn bar", "argument of query: 'foo'", "response true"),
        (
            "position foo startpos bar moves 4\nquery p1turn",
            "argument of position: 'foo'",
            "response false",
        ),
        (
            "setoption foo name Notation value letters\ngo",
            "argument of setoption: 'foo'",
            "bestmove d",
        ),
    ],
)
def test_unknown_words_are_skipped_with_one_warning(command, warning, last):
    lines = run_script("position startpos moves 172737", command)
    assert [line for line in lines if line.startswith(ERROR)] == [ERROR + "unknown " + warning]
    assert lines[-1] == last


@pytest.mark.parametrize(
    "words",
    ["startpos 4453", "startpos move 4", "startpos ddec", "startpos moves 4 foo 5", "foo moves 4"],
)
def test_no_word_that_could_change_the_position_is_skipped(words):
    assert run_script(f"position {words}", "go depth 1")[-1] == "bestmove 0000"


def test_a_misspelt_position_plays_no_moves():
    lines = run_script("positon startpos moves d", "query p1turn")
    assert lines == [ERROR + "unknown command 'positon'; try help", "response true"]


def test_option_names_ignore_case_and_spacing(engine):
    settings = "hash value 1", "THREADS value 2", "move \t overhead value 0", "clear hash"
    assert engine.ask(*(f"setoption name {setting}" for setting in settings)) == []
    assert engine.go(WIN_IN_9).move == "4"


def test_a_bad_option_keeps_its_value():
    with Engine(options={"notation": "LETTERS"}) as engine:
        assert len(engine.ask("setoption name Notation value roman")) == 1
        search = engine.go("172737")
        assert (search.move, search.info.pv) == ("d", ["d"])
        assert engine.ask("go perft 1")[0] == "a: 1"


def test_a_kernel_that_the_processor_lacks(engine):
    assert engine.ask("setoption name Kernel value neon", "setoption name Kernel value avx2")
    assert engine.go(WIN_IN_9).move == "4"


@pytest.mark.parametrize("forget", ["ucinewgame", "uginewgame", "setoption name Clear Hash"])
def test_forgetting_makes_a_search_repeat(engine, forget):
    first = engine.go(WIN_IN_9).info.nodes
    assert engine.go(WIN_IN_9).info.nodes < first
    engine.send(forget)
    assert engine.go(WIN_IN_9).info.nodes == first


@pytest.mark.parametrize(
    ("dialect", "ponder", "words"), [("uci", "true", 4), ("uci", "false", 2), ("ugi", "true", 2)]
)
def test_ponder_move(dialect, ponder, words):
    with Engine(dialect=dialect, options={"Ponder": ponder}) as engine:
        search = engine.go(WIN_IN_9)
        assert search.lines[-1].split() == ["bestmove", "4", "ponder", search.info.pv[1]][:words]
        assert engine.go("172737").lines[-1] == "bestmove 4"
