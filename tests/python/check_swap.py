"""The swap rule, and what `serve` passes on."""

import pickle
import subprocess
import sys

import fourfold
import pytest
from fourfold import SWAP, Board, Engine, PositionError


def test_a_board_knows_its_seats():
    board, seats = Board(swap=3), []
    for move in 3, 3, 2, SWAP, 1:
        seats.append((board.seat, board.player, board.can_swap))
        board.play(move)
    assert seats == [(1, 1, False), (1, 2, False), (1, 1, False), (2, 2, True), (1, 2, False)]
    assert board.moves == [3, 3, 2, 1] and Board(board).is_swapped and board.seat == 2
    board.undo()
    board.undo()
    assert board.can_swap and board.ply == 3


@pytest.mark.parametrize("position", ["4 swap 5", "4swap5", [3, SWAP, 4], "1. 4 swap 2. 5"])
def test_every_form_keeps_the_swap(position):
    with Engine(swap=1) as engine:
        board = engine.board(position)
        assert board == Board("45") and board.is_swapped and board.seat == 2
        assert engine.solve(position) == engine.solve("45")


@pytest.mark.parametrize(
    ("position", "swap", "cause"),
    [
        ([3], 0, "without the rule"),
        ([], 1, "not after 0"),
        ([3, SWAP], 1, "already"),
        ([3], 3, "after disc 3"),
    ],
)
def test_a_swap_at_the_wrong_time_is_refused(position, swap, cause):
    with pytest.raises(PositionError, match=cause):
        Board(position, swap=swap).play(SWAP)
    with pytest.raises(ValueError, match="0, 1 or 3"):
        Engine(swap=2)


def test_the_engine_opens_fairly_and_swaps():
    with Engine(swap=1) as engine, Engine() as plain:
        assert engine.best_move("") in (2, 4) and plain.best_move("") == 3
        assert pickle.loads(pickle.dumps(engine)).best_move("4") == SWAP
        assert engine.best_move("4 swap") == 3 and plain.best_move(Board("4", swap=1)) == SWAP
        assert (engine.grade("4", 3).kind, engine.grade("4", 3).best_move) == ("mistake", SWAP)
        assert engine.explain("4", SWAP)[0].kind == "side"
    assert fourfold.Opponent(swap=1)("4") == SWAP


AGENT = """
import fourfold
games = []
def agent(board, clock, options):
    print(len(games), board.seat, clock.time, clock.increment, clock.movetime, options)
    return fourfold.SWAP if board.can_swap else 0
options = {"Depth": 3, "Bold": False, "Rate": 0.5}
fourfold.serve(agent, options=options, new_game=lambda: games.append(1))
"""


def test_serve_passes_on_the_clock_the_options_and_new_games():
    script = """uci
        setoption name swapafter value 1
        setoption name Depth value 5
        setoption name bold value true
        ucinewgame
        position startpos moves 4
        go wtime 100 btime 200 winc 1 binc 2
        setoption name Depth value deep
        position startpos moves 4 swap
        go movetime 50
    """
    done = subprocess.run(
        [sys.executable, "-c", AGENT], input=script, capture_output=True, text=True
    )
    options = "{'Depth': 5, 'Bold': True, 'Rate': 0.5}"
    assert done.stderr.splitlines() == [f"1 2 200 2 None {options}", f"1 1 None None 50 {options}"]
    *handshake, swap, error, move = done.stdout.splitlines()
    assert (swap, move) == ("bestmove swap", "bestmove 1") and "'deep'" in error
    assert "option name Bold type check default false" in handshake
