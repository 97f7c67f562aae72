"""A ConnectX agent that asks the Fourfold engine beside it for each move."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any

# Kaggle allows `actTimeout` seconds a move and takes any excess from a reserve, which must last
# the game. A search ends with its proof, so only the first few moves draw on the reserve.
SHARE_OF_TIMEOUT = 0.8
SHARE_OF_RESERVE = 0.25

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
    for name in [*(os.path.join(folder, ENGINE) for folder in folders), ENGINE]:
        if engine := shutil.which(name):
            return engine
    raise RuntimeError(f"no executable {ENGINE} is in {' or '.join(folders)}, or on PATH")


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
    mark = field(observation, "mark", 1 + sum(cell != 0 for cell in cells) % 2)
    seconds = SHARE_OF_TIMEOUT * field(configuration, "actTimeout", 2)
    seconds += SHARE_OF_RESERVE * max(0, field(observation, "remainingOverageTime", 0))
    engine = find_engine(field(configuration, "__raw_path__", ""))
    return best_column(engine, board, fen(cells, board["Width"], mark), seconds)
