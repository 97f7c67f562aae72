"""A ConnectX agent that asks the Fourfold engine beside it for each move."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

# Kaggle allows `actTimeout` seconds a move and takes any excess from a reserve, which must last
# the game. A search ends with its proof, so only the first few moves draw on the reserve.
SHARE_OF_TIMEOUT = 0.8
SHARE_OF_RESERVE = 0.25
START_SECONDS = 0.3  # allowed for starting the engine, which every move pays

ENGINE = "fourfold-engine"


def fen(cells: Sequence[int], columns: int, mark: int) -> str:
    discs = "".join(".ry"[int(cell)] for cell in cells)
    rows = "/".join(discs[start : start + columns] for start in range(0, len(discs), columns))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " " + ".ry"[mark]


def best_column(engine: str, board: Mapping[str, int], position: str, seconds: float) -> int:
    """Counts from 0. A process per move, as Kaggle never tells an agent that the game is over."""
    options = "".join(f"setoption name {name} value {value}\n" for name, value in board.items())
    script = f"uci\n{options}position fen {position}\ngo movetime {round(seconds * 1000)}\n"
    done = subprocess.run([engine], input=script, capture_output=True, text=True, check=False)
    move = re.search(r"^bestmove ([1-9]\d*)", done.stdout, re.MULTILINE)
    causes = re.findall(r"^info string error: (.*)", done.stdout, re.MULTILINE)
    if causes or not move:  # after a refused option, a move would be for another game
        cause = causes[0] if causes else f"exit status {done.returncode} {done.stderr}".strip()
        raise RuntimeError(f"the engine gave no move for {position}: {cause}")
    return int(move[1]) - 1


def find_engine(agent_path: str) -> str:
    """An imported agent has `__file__`, one that Kaggle loads has a path, a pasted one neither."""
    files = [file for file in (globals().get("__file__", ""), agent_path) if os.path.isfile(file)]
    folders = [os.path.dirname(os.path.realpath(file)) for file in files] + [os.getcwd()]
    for folder in folders + os.get_exec_path():
        if os.path.isfile(engine := os.path.join(folder, ENGINE)):
            return os.path.abspath(engine)
    raise RuntimeError(f"no {ENGINE} is in {' or '.join(folders)}, or on PATH")


@contextmanager
def executable(engine: str) -> Iterator[str]:
    """A zip file or an upload loses the permission to run, and Kaggle's folders are read-only."""
    if os.access(engine, os.X_OK):
        yield engine
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(engine, folder)
        os.chmod(copy, 0o700)
        yield copy


def thinking_time(timeout: float, reserve: float, moves_left: int) -> float:
    """With a short timeout, even starting the engine draws on the reserve in every move."""
    needed = moves_left * max(0, START_SECONDS - (1 - SHARE_OF_TIMEOUT) * timeout)
    return SHARE_OF_TIMEOUT * timeout + SHARE_OF_RESERVE * max(0, reserve - needed)


def field(record: object, name: str, default: Any = None) -> Any:
    """Notebooks make their own records: dictionaries or objects, often with fields left out."""
    value = record.get(name) if isinstance(record, Mapping) else getattr(record, name, None)
    return default if value is None else value


# Kaggle calls the last function of the file.
def agent(observation: object, configuration: object = None) -> int:
    board = {
        "Width": field(configuration, "columns", 7),
        "Height": field(configuration, "rows", 6),
        "Connect": field(configuration, "inarow", 4),
    }
    cells = field(observation, "board")
    if cells is None:
        raise ValueError("the observation has no board")
    empty = sum(cell == 0 for cell in cells)
    mark = field(observation, "mark", 1 + (len(cells) - empty) % 2)
    timeout, reserve = (
        field(configuration, "actTimeout", 2),
        field(observation, "remainingOverageTime", 0),
    )
    seconds = thinking_time(timeout, reserve, (empty + 1) // 2)
    with executable(find_engine(field(configuration, "__raw_path__", ""))) as engine:
        return best_column(engine, board, fen(cells, board["Width"], mark), seconds)
