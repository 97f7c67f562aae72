"""Runs a ConnectX agent's file as Kaggle does, and speaks UCI for it. The runner embeds it."""

import ast
import operator
import os
import re
import sys
from collections.abc import Callable
from typing import Any


class Record(dict[str, Any]):
    """Agents read their arguments both by key and by attribute."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def load_agent(path: str) -> Callable[..., Any]:
    """It is the last thing in the file that can be called."""
    folder = os.path.dirname(os.path.abspath(path))
    sys.path.insert(0, folder)
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    # Kaggle unpacks a submission there, so that is where an agent looks for its other files.
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value.replace("/kaggle_simulations/agent", folder)
    names: dict[str, Any] = {}
    exec(compile(tree, path, "exec"), names)
    agents: list[Callable[..., Any]] = [value for value in names.values() if callable(value)]
    if not agents:
        sys.exit(f"{path} defines no function")
    return agents[-1]


def read_cells(words: list[str], width: int, height: int) -> list[int]:
    cells = [0] * (width * height)
    if words[1] == "fen":
        letters = re.sub(r"\d+", lambda gap: "." * int(gap[0]), words[2]).replace("/", "")
        cells = [".ry".index(letter) for letter in letters]
    for move in words[words.index("moves") + 1 :] if "moves" in words else []:
        column = int(move) - 1
        row = cells[column::width].count(0) - 1
        cells[row * width + column] = 1 + (len(cells) - cells.count(0)) % 2
    return cells


def seconds(words: list[str], name: str) -> float:
    return int(words[words.index(name) + 1]) / 1000 if name in words else 0


def act(agent: Callable[..., Any], rules: Record, cells: list[int], go: list[str]) -> str:
    """On a clock, the increment is a move's own time and the rest is the reserve."""
    step = len(cells) - cells.count(0)
    side = "wb"[step % 2]
    timeout = seconds(go, "movetime") or seconds(go, f"{side}inc")
    reserve = seconds(go, f"{side}time")
    if not timeout and not reserve:
        timeout, reserve = 2, 60
    observation = Record(remainingOverageTime=reserve, step=step, board=cells, mark=1 + step % 2)
    configuration = Record(rules, actTimeout=timeout, timeout=timeout)
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    action = agent(*[observation, configuration][:wanted])
    try:
        return str(operator.index(action) + 1)
    except TypeError:
        return "".join(repr(action).split())


def main(path: str) -> None:
    # The agent gets neither of the protocol's streams, so whatever it prints is logging.
    commands, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent = load_agent(path)
    rules = Record(columns=7, rows=6, inarow=4, episodeSteps=1000, runTimeout=1200, agentTimeout=60)
    rules["__raw_path__"] = path
    options = {"Width": "columns", "Height": "rows", "Connect": "inarow"}
    cells: list[int] = []
    for words in map(str.split, commands):
        if words == ["uci"]:
            replies.writelines(f"option name {name} type spin\n" for name in options)
            replies.write("uciok\n")
        elif words == ["isready"]:
            replies.write("readyok\n")
        elif words[0] == "setoption" and words[2] in options:
            rules[options[words[2]]] = int(words[-1])
        elif words[0] == "position":
            cells = read_cells(words, rules.columns, rules.rows)
        elif words[0] == "go":
            replies.write(f"bestmove {act(agent, rules, cells, words)}\n")
        elif words == ["quit"]:
            return


main(sys.argv.pop(1))
