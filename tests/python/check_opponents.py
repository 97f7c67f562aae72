"""The opponents, in the real packages. A board that is mirrored, upside down or in the other
colours would be refused or get another move, since the positions have no symmetry."""

import copy
import pickle
from importlib import import_module
from random import Random

import fourfold
import kaggle_environments
import numpy as np
import pyspiel
import pytest
from fourfold import Board, Engine, KaggleAgent, OpenSpielBot, Opponent, PettingZooOpponent
from games import array_of, random_games, reference, run_script
from pettingzoo.classic.connect_four import connect_four

from support.reference import STANDARD, Geometry

GEOMETRIES = [STANDARD, Geometry(5, 6, 4), Geometry(10, 3, 4), Geometry(6, 6, 5)]


def games_with_one_best_move(geometry):
    """For each side in turn. The move is never the middle one, which a mirror would keep."""
    engine, found = Engine(geometry[:2], geometry.connect), []
    for plies in geometry.cells - 17, geometry.cells - 18:
        games = random_games(25, plies, geometry)
        for game, scores in zip(games, engine.scores_many(games), strict=True):
            if (scores == scores.max()).sum() == 1 and 2 * scores.argmax() != geometry.width - 1:
                found.append((game, scores.argmax()))
    assert len(found) > 8
    return found


def pettingzoo_after(game):
    env = connect_four.env()
    env.reset()
    for column in game:
        env.step(column)
    return env


def test_pettingzoo_positions():
    opponent = PettingZooOpponent()
    for game, best in games_with_one_best_move(STANDARD):
        observation = pettingzoo_after(game).last()[0]
        assert np.array_equal(fourfold.from_pettingzoo(observation), array_of(reference(game)))
        assert opponent(observation) == opponent(observation["observation"]) == best


def test_a_stack_of_pettingzoo_observations():
    games = [[0], [0, 1], [0, 1, 1]]
    stack = [pettingzoo_after(game).last()[0]["observation"] for game in games]
    assert np.array_equal(fourfold.from_pettingzoo(stack), [Board(game) for game in games])


@pytest.mark.parametrize(("game", "observer"), [([0], "player_0"), ([0, 1], "player_1")])
def test_a_pettingzoo_observer_out_of_turn_is_refused(game, observer):
    with pytest.raises(fourfold.PositionError, match="not its turn"):
        PettingZooOpponent()(pettingzoo_after(game).observe(observer))


@pytest.mark.parametrize("as_one_dict", [True, False])
def test_a_stack_of_dicts_is_checked_board_by_board(as_one_dict):
    def stack(*seen):
        return {key: np.stack([s[key] for s in seen]) for key in seen[0]} if as_one_dict else seen

    env = pettingzoo_after([0, 1])
    moving, waiting = env.observe("player_0"), env.observe("player_1")
    assert np.array_equal(fourfold.from_pettingzoo(stack(moving, moving)), [Board([0, 1])] * 2)
    with pytest.raises(fourfold.PositionError, match=r"at index 2: .* not its turn"):
        fourfold.from_pettingzoo(stack(moving, moving, waiting))


def test_a_pettingzoo_game():
    env = pettingzoo_after([])
    players = {"player_0": PettingZooOpponent(), "player_1": PettingZooOpponent(3)}
    while not any(env.terminations.values()):
        env.step(players[env.agent_selection](env.last()[0]))
    assert env.rewards == {"player_0": 1, "player_1": -1}


def open_spiel_game(geometry, **more):
    sizes = dict(zip(["columns", "rows", "x_in_row"], geometry, strict=True))
    return pyspiel.load_game("connect_four", sizes | more)


@pytest.mark.parametrize("egocentric", [False, True])
@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_open_spiel_positions(geometry, egocentric):
    bot, rules = OpenSpielBot(), open_spiel_game(geometry, egocentric_obs_tensor=egocentric)
    for game, best in games_with_one_best_move(geometry):
        state = rules.new_initial_state()
        for column in game:
            state.apply_action(column)
        tensor = state.observation_tensor()
        boards = fourfold.from_open_spiel([tensor] * 2, geometry[:2], egocentric=egocentric)
        assert np.array_equal(boards, [array_of(reference(game, geometry))] * 2)
        shaped = np.reshape(tensor, rules.observation_tensor_shape())
        for given, expected in (shaped, boards[0]), ([shaped] * 2, boards):
            assert np.array_equal(fourfold.from_open_spiel(given, egocentric=egocentric), expected)
        assert bot.step(state) == bot.step(rules.new_initial_state(state.to_json())) == best
        assert bot.step_with_policy(state) == ([(best, 1.0)], best)


@pytest.mark.parametrize(
    "name",
    [
        "cached_tree(game=connect_four({}))",
        "zerosum(game=cached_tree(game=connect_four({},egocentric_obs_tensor=True)))",
        "add_noise(epsilon=0.1,seed=1,game=connect_four({}))",
        "connect_four_proxy({})",
        "connect_four_proxy({},egocentric_obs_tensor=True)",
    ],
)
def test_a_wrapped_game_keeps_its_rules(name):
    """Only with lines of three does the rightmost column win, for either side."""
    import_module("kaggle_environments.envs.open_spiel_env.games.connect_four.connect_four_proxy")
    for game in [7, 0, 7, 2], [0, 7, 2, 7, 4]:
        state = pyspiel.load_game(name.format("x_in_row=3,columns=8,rows=5")).new_initial_state()
        for column in game:
            state.apply_action(column)
        assert OpenSpielBot(1, seed=1).step(state) == OpenSpielBot(nodes=999).step(state) == 7


@pytest.mark.parametrize("name", ["misere(game=connect_four())", "tic_tac_toe"])
def test_another_game_is_refused(name):
    with pytest.raises(fourfold.PositionError, match="plays connect_four, not " + name[:6]):
        OpenSpielBot().step(pyspiel.load_game(name).new_initial_state())


@pytest.mark.parametrize(
    ("convert", "arguments", "cause"),
    [
        ("from_open_spiel", [[0] * 90], r"shape is \(90,\), but with size=\(7, 6\)"),
        ("from_open_spiel", [np.zeros((3, 5, 6)), (7, 6)], r"must end in 126 or in \(3, 6, 7\)"),
        ("from_open_spiel", [[[0] * 126, [0] * 90]], "differ in size"),
        ("from_kaggle", [{"board": [0] * 41}, {"rows": 6, "columns": 7}], "41 cells, not 7 x 6"),
    ],
)
def test_a_wrong_shape_is_named(convert, arguments, cause):
    with pytest.raises(fourfold.PositionError, match=cause):
        getattr(fourfold, convert)(*arguments)


def test_a_game_that_open_spiel_runs():
    state = open_spiel_game(STANDARD).new_initial_state()
    bots = [OpenSpielBot(), pyspiel.make_uniform_random_bot(1, 7)]
    assert pyspiel.evaluate_bots(state, bots, 1) == [1, -1]


def kaggle_game(geometry):
    sizes = dict(zip(["columns", "rows", "inarow"], geometry, strict=True))
    return kaggle_environments.make("connectx", sizes, debug=True)


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_kaggle_positions(geometry):
    agent, env = KaggleAgent(), kaggle_game(geometry)
    for game, best in games_with_one_best_move(geometry)[::4]:
        env.reset()
        for column in game:
            env.step([column, column])
        observation = {**env.state[0].observation, "mark": 1 + len(game) % 2}
        assert agent(observation, env.configuration) == best


def test_games_that_kaggle_runs():
    for agents, rewards in [
        ([KaggleAgent(), "random"], [1, -1]),
        ([lambda seen: seen.board.index(0), KaggleAgent(5, seed=1)], [-1, 1]),
    ]:
        last_step = kaggle_game(STANDARD).run(agents)[-1]
        assert [side.reward for side in last_step] == rewards


@pytest.mark.parametrize("timeout", [0, 0.0001])
def test_a_kaggle_game_without_time_for_each_move(timeout):
    env = kaggle_environments.make("connectx", {"actTimeout": timeout}, debug=True)
    last_step = env.run([KaggleAgent(), lambda seen: seen.board.index(0)])[-1]
    assert [side.reward for side in last_step] == [1, -1]


def self_play(opponent):
    board = Board()
    while not board.is_over:
        board.play(opponent(board))
    return tuple(board.moves)


@pytest.mark.parametrize("level", [1, 5, 10])
def test_games_vary_unless_seeded(level):
    free, seeded = Opponent(level), Opponent(level, seed=0, random_moves=0.1, nodes=10**6)
    assert len({self_play(copy.deepcopy(free)) for _ in range(5)}) > 1
    assert self_play(seeded) == self_play(seeded) == self_play(pickle.loads(pickle.dumps(seeded)))


def test_seeds_differ():
    assert len({self_play(Opponent(2, seed=seed)) for seed in range(5)}) > 3


@pytest.mark.parametrize(("share", "least", "most"), [(0, 0, 0), (0.5, 130, 210), (1, 310, 370)])
def test_the_share_of_random_moves(share, least, most):
    opponent, rng, misses = Opponent(1, random_moves=share), Random(1), 0
    for _ in range(400):
        opponent.seed = rng.getrandbits(40)
        misses += opponent("121212") != 0
    assert least <= misses <= most


@pytest.mark.parametrize("kind", [Opponent, PettingZooOpponent, OpenSpielBot, KaggleAgent])
def test_a_used_opponent_pickles(kind):
    opponent = kind(3, random_moves=0.25, seed=7, nodes=500)
    move = Opponent.__call__(opponent, "4453")
    twin = pickle.loads(pickle.dumps(opponent))
    opponent.close()
    assert repr(twin) == repr(opponent) and Opponent.__call__(twin, "4453") == move


def test_the_other_packages_are_not_needed(tmp_path):
    source = """
from fourfold import *
import fourfold
PettingZooOpponent(), KaggleAgent()
try:
    fourfold.OpenSpielBot
except ImportError as error:
    print(error.name)
"""
    assert run_script(tmp_path, source) == "pyspiel\n"
