"""A ConnectX agent that asks the Fourfold engine beside it for each move."""

import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

# Kaggle allows `actTimeout` seconds a move and takes any excess from a reserve, which must last
# the game. A search ends with its proof, so only the first few moves draw on the reserve.
SHARE_OF_TIMEOUT = 0.8
SHARE_OF_RESERVE = 0.25


def fen(cells: Sequence[int], columns: int, mark: int) -> str:
    discs = "".join(".ry"[cell] for cell in cells)
    rows = "/".join(discs[start : start + columns] for start in range(0, len(discs), columns))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " " + ".ry"[mark]


def best_column(engine: Path, board: Mapping[str, int], position: str, seconds: float) -> int:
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


# Kaggle calls the last function of the file, and runs the file without `__file__`.
def agent(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
    columns = configuration["columns"]
    board = {"Width": columns, "Height": configuration["rows"], "Connect": configuration["inarow"]}
    engine = Path(configuration["__raw_path__"]).resolve().with_name("fourfold-engine")
    seconds = (
        SHARE_OF_TIMEOUT * configuration["actTimeout"]
        + SHARE_OF_RESERVE * observation["remainingOverageTime"]
    )
    position = fen(observation["board"], columns, observation["mark"])
    return best_column(engine, board, position, seconds)
