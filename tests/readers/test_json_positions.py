"""JSON, JSON Lines, and Kaggle's observations and episodes."""

import json
import subprocess

import pytest
from reading import SAVINGS, cell_rows, fens, read, refusal, run

from support.engine_client import Engine, run_engine
from support.paths import GAME
from support.reference import STANDARD, Geometry

WON = "4455667"


def board(game, geometry=STANDARD):
    return sum(cell_rows(game, [0, 1, 2], geometry), [])


def episode(game, geometry=STANDARD, **more):
    def step(ply):
        first = {"step": ply, "board": board(game[:ply], geometry), "mark": 1}
        return [{"action": 0, "observation": first}, {"action": 0, "observation": {"mark": 2}}]

    return {
        "description": 'A "board": [1] is {not} here\\',
        "configuration": dict(zip(["columns", "rows", "inarow"], geometry, strict=True)),
        "specification": {"observation": {"board": {"type": "array", "default": []}}},
        "steps": [step(ply) for ply in range(len(game) + 1)],
        **more,
    }


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize(
    ("value", "games"),
    [
        (episode(WON), [WON]),
        (episode(WON)["steps"], [WON]),
        ([episode("44"), episode("")], ["44", ""]),
        ({"board": board("445"), "mark": 2, "moves": 3}, ["445"]),
        ({"observation": {"mark": 1, "board": board("44")}}, ["44"]),
        ({"next_board": board("445"), "board": board("44")}, ["44"]),
        ({"board": board(WON), "mark": 1}, [WON]),
        ({"position": "4453", "score": -2}, ["4453"]),
        ({"game": 12, "moves": [4, 4, 5]}, ["445"]),
        ({"Moves": 4453.0, "fen": fens("4453")[0]}, ["4453"]),
        ([{"moves": "4453"}, {"fen": fens("335")[0]}], ["4453", "335"]),
        ({"name": "mine", "openings": ["44", "45"]}, ["44", "45"]),
        (["4453", "335", fens("1")[0]], ["4453", "335", "1"]),
        ([4453, 335], ["4453", "335"]),
        ([[4, 4, 5, 3], [3, 3, 5]], ["4453", "335"]),
        ([board("4"), board("44")], ["4", "44"]),
        ([cell_rows("4", [0, 1, 2]), cell_rows("44", [0, 1, 2])], ["4", "44"]),
        (["d1", "d2", "e1"], ["445"]),
        ([4, 4, 5], ["445"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_value_holds_its_positions(value, games, indent):
    text = "".join(save(json.dumps(value, indent=indent)) + "\n" for save in SAVINGS)
    assert read(text + "12") == fens(*games) * len(SAVINGS) + fens("12")


def test_python_s_way_of_printing():
    cells = f"array({board('445')},\n      dtype=int8)"
    assert read(f"{{'done': False, 'board': {cells}, 'mark': 2}}") == fens("445")


def test_an_episode_is_printed_as_its_moves_however_long_its_line():
    text = json.dumps(episode(WON, info='\\"[' * 70000))
    assert run_engine("solve", stdin=f"{text}\n121212").stdout == f"{WON} -18\n121212 18\n"


def test_a_step_without_a_move_is_passed_over():
    timed_out = episode("445")
    timed_out["steps"].append(timed_out["steps"][-1])
    assert read(json.dumps(timed_out)) == fens("445")


def test_the_game_reviews_an_episode_on_its_own_board(tmp_path):
    (tmp_path / "e.json").write_text(json.dumps(episode("12121", Geometry(5, 4, 3)), indent=1))

    def review(*flags):
        return subprocess.run([GAME, "--review", *flags], capture_output=True, check=True).stdout

    moves = "--size", "5x4", "--connect", "3", "--moves", "12121"
    assert review(*moves) in review("--load", tmp_path / "e.json")


def test_a_program_can_send_a_value_and_wait():
    with Engine("solve") as engine:
        for indent in None, 2:
            engine.send(json.dumps({"position": "121212"}, indent=indent))
            assert engine.read_line() == "121212 18"


def with_steps(*games):
    return {"steps": [episode(game)["steps"][-1] for game in games]}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"board": board("445"), "mark": 1}, "the mark is 1, but after 3 discs the other"),
        ({"obs": {"board": board("44"), "mark": 2}}, "the mark is 2"),
        (episode("44", Geometry(6, 7)), "needs --size 6x7 --connect 4"),
        ({"board": board("4"), "config": {"inarow": 5}}, "needs --size 7x6 --connect 5"),
        ({"board": board("4"), "rows": 7.0, "columns": 6}, "needs --size 6x7"),
        ({"moves": "44", "size": "9x7"}, "needs --size 9x7"),
        ({"board": "." * 41 + "x", "mark": 1}, "the mark is 1"),
        (with_steps("", "4", "445"), "step 2: no move leads to its board"),
        (with_steps("", "4", "55"), "step 2: no move leads to its board"),
        (
            {"before": {"board": board("")}, "after": {"board": board("4")}},
            "may be in 'board' or in",
        ),
        ({"fen": fens("44")[0], "moves": "53"}, "may be in 'fen' or in 'moves'"),
        ({"data": board("4")}, "no column or key is named moves"),
        ({"score": 2}, "no column or key is named moves"),
        ({"moves": None}, "the position is missing"),
        ({"position": "48", "error": "column 8"}, "move 2: column 8 is out of range"),
        (["4", "445"], "one game or several"),
        ([4453, 2], "one game or several"),
        ('{"moves": "44', "is missing"),
        ('{"moves": "44",', "a '}' is missing"),
        ('{"moves": [4, 4}', "closes another kind of bracket"),
        ('{"moves": "44"} {"moves": "45"}', "unexpected"),
        ("[" * 33 + "]" * 33, "nested over 32 deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_gets_one_cause(value, cause):
    assert cause in refusal(value if isinstance(value, str) else json.dumps(value))


def test_a_bad_item_is_named_and_the_others_are_read():
    result = run('["4453",\n "448", "335"]')
    assert [line.endswith("error") for line in result.stdout.splitlines()] == [False, True, False]
    assert result.stderr.startswith("stdin:1: item 2: move 3: column 8")


@pytest.mark.parametrize(
    "text", ['{\n "moves": [4, 4},\n "more": [\n  5,\n  3\n ]\n}', "[4, 4,\n5"]
)
def test_the_rest_of_a_broken_value_is_not_read(text):
    result = run(f"{text}\n44")
    assert result.returncode == 1 and result.stdout in ("", "JSON error\n")


def test_json_past_the_limit_ends_the_file():
    result = run('{"moves": "44", "log": "' + "x" * (16 << 20) + '"}\n44')
    assert (result.stdout, result.returncode) == ("", 1) and "longer than 16 MiB" in result.stderr
