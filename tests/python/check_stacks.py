"""Moves and estimates for many boards at once, and the samples that they are tried on."""

import fourfold
import numpy as np
import pyspiel
import pytest
from fourfold import SWAP, Board, Engine, Opponent, PositionError
from games import DRAWN, random_games
from pettingzoo.classic.connect_four import connect_four

from support.reference import STANDARD, Geometry


def mixed_games(geometry=STANDARD):
    return [game for plies in (0, 1, 6, 11, 12, 17) for game in random_games(5, plies, geometry)]


def stack_of(games, geometry=STANDARD):
    return np.array([Board(game, size=geometry[:2], connect=geometry.connect) for game in games])


@pytest.mark.parametrize("geometry", [STANDARD, Geometry(9, 7), Geometry(12, 5, 5)], ids=str)
@pytest.mark.parametrize("limits", [{"level": 1}, {"level": 3}, {"level": 9}, {"nodes": 3000}])
def test_a_seeded_stack_gets_the_moves_of_its_boards_one_by_one(geometry, limits):
    games, board = mixed_games(geometry), (geometry[:2], geometry.connect)
    with Engine(*board) as engine, Engine(*board, threads=3, hash=4) as threaded:
        expected = [engine.best_move(game, seed=5, **limits) for game in games]
        assert engine.best_moves(stack_of(games, geometry), seed=5, **limits).tolist() == expected
        assert threaded.best_moves(games[::-1], seed=5, **limits).tolist() == expected[::-1]


def test_the_best_moves_keep_the_score(engine):
    boards, scores, move_scores = fourfold.sample(200, plies=(8, 30))
    assert np.array_equal(move_scores[range(200), engine.best_moves(iter(boards))], scores)


def test_estimates_are_round_only_if_proven(engine):
    boards, scores, _ = fourfold.sample(200, plies=(14, 30))
    assert np.array_equal(engine.estimates(boards, nodes=10**9), (np.sign(scores) + 1) / 2)
    assert engine.estimates(["4343434", DRAWN]).tolist() == [0, 0.5]
    guesses = engine.estimates(boards, nodes=20)
    is_round = guesses % 0.5 == 0
    assert 20 < is_round.sum() < 180 and 0 <= guesses.min() < guesses.max() <= 1
    assert np.array_equal(guesses[is_round], (np.sign(scores[is_round]) + 1) / 2)
    assert np.corrcoef(guesses[~is_round], np.sign(scores[~is_round]))[0, 1] > 0.5


@pytest.mark.parametrize("random_moves", [0, 0.5, 1])
def test_an_opponent_takes_every_kind_of_stack(random_moves):
    games, opponent = mixed_games(), Opponent(2, seed=3, random_moves=random_moves)
    expected, stack = list(map(opponent, games)), stack_of(games)
    texts = ["".join(str(column + 1) for column in game) for game in games]
    signed = np.where(stack == 2, -1.0, stack)
    for given in stack, signed, stack.tolist(), stack.reshape(-1, 42), texts, [*map(Board, games)]:
        assert opponent(given).tolist() == expected
    assert opponent(stack[:1]).shape == (1,) and opponent(stack[:0]).shape == (0,)


def test_equal_boards_get_different_moves_unless_seeded():
    empty = np.zeros((200, 7, 9))
    assert len(set(Opponent(1)(empty))) > 3 and len(set(Opponent(1, seed=1)(empty))) == 1


def test_stacks_of_the_other_packages():
    games = mixed_games()
    expected = Opponent(3, seed=1)(stack_of(games)).tolist()
    seen, states = [], []
    for game in games:
        env, state = connect_four.env(), pyspiel.load_game("connect_four").new_initial_state()
        env.reset()
        for column in game:
            env.step(column)
            state.apply_action(column)
        seen.append(env.last()[0])
        states.append(state)
    vectorised = {key: np.stack([each[key] for each in seen]) for key in seen[0]}
    for given in seen, vectorised, vectorised["observation"]:
        assert fourfold.PettingZooOpponent(3, seed=1)(given).tolist() == expected
    assert fourfold.OpenSpielBot(3, seed=1).step(states).tolist() == expected
    kaggle = [{"board": [*Board(game).array.flat], "mark": 1 + len(game) % 2} for game in games]
    rules = {"columns": 7, "rows": 6, "inarow": 4}
    assert fourfold.KaggleAgent(3, seed=1)(kaggle, rules).tolist() == expected
    kaggle[7]["mark"] = 3
    with pytest.raises(PositionError, match="at index 7: the mark is 3"):
        fourfold.KaggleAgent(3)(kaggle, rules)


@pytest.mark.parametrize("random_moves", [0, 1])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [(Board("4343434").array, "the game is over"), (np.eye(6, 7), ""), (np.full((6, 7), 5), "5")],
)
def test_a_bad_board_names_its_index(bad, cause, random_moves):
    stack, opponent = np.zeros((3000, 6, 7)), Opponent(1, random_moves=random_moves)
    stack[2500] = bad
    with pytest.raises(PositionError, match=f"at index 2500: .*{cause}") as refusal:
        opponent(stack)
    assert refusal.value.index == 2500 and len(opponent(stack[:2500])) == 2500


def test_a_swap_is_the_number_after_the_last_column():
    swapped = Board([3, SWAP], swap=1)
    given = [[3], [0], [3, SWAP], swapped, "4 swap", Board([3], swap=3), Board([3, 3, 3], swap=3)]
    with Engine(swap=1) as engine:
        one_by_one = [engine.best_move(position) for position in given]
        assert [move == SWAP for move in one_by_one] == [1, 0, 0, 0, 0, 0, 1]
        assert engine.best_moves(given).tolist() == [7 if m == SWAP else m for m in one_by_one]
    assert 7 in Opponent(random_moves=1, swap=1)(stack_of([[0]] * 200))


def test_a_sample_may_leave_out_wins_in_one_and_give_its_games():
    def share_won_in_one(boards):
        return np.mean([bool(Board(game).winning_moves()) for game in boards])

    usual, harder = (fourfold.sample(300, games=True, won_in_one=keep) for keep in (True, False))
    assert share_won_in_one(usual.games) > 0.2 and share_won_in_one(harder.games) == 0
    assert np.array_equal(stack_of(harder.games), harder.boards)
    assert all(map(np.array_equal, fourfold.sample(300), usual[:3]))
