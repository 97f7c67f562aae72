"""How well the engine plays without a proof. Each mode prints a table."""

import argparse
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from timing import print_table

BOARDS = ["9x7-4", "8x8-4", "9x9-4", "12x8-4", "9x6-5"]
BALANCED = "-openings plies=6 balanced=yes"
RANDOM_UNTIMED = "-each option.Seed=1 tc=inf -openings plies=4"


def output_of(command, lines=()):
    text = "".join(line + "\n" for line in lines)
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def results_of(arguments, first, second, flags, rounds):
    """The settings of the engines are lists, as paths may hold spaces."""
    command = [arguments.build / "fourfold-match", "-engine", *first, "-engine", *second]
    command += f"{flags} -rounds {rounds} -concurrency {arguments.concurrency}".split()
    with tempfile.TemporaryDirectory() as folder:
        output_of([*command, "-jsonout", results := Path(folder, "results.json")])
        return json.loads(results.read_text())["engines"]


def score_cells(results):
    """The wins, losses, draws and score of one engine over several matches."""
    wins, losses, draws = (sum(r[key] for r in results) for key in ("wins", "losses", "draws"))
    return [*map(str, (wins, losses, draws)), f"{(wins + draws / 2) / (wins + losses + draws):.1%}"]


def play(arguments, first, second, flags):
    """A row of results for the first engine."""
    engines = results_of(arguments, first, second, flags, arguments.rounds)
    elo, error = engines[0]["elo"], engines[0]["elo_error"]
    return [
        *score_cells(engines[:1]),
        "" if None in (elo, error) else f"{elo:.0f} ± {error:.0f}",
        str(sum(sum(engine["forfeits"].values()) for engine in engines)),
    ]


def print_matches(arguments, heading, matches):
    rows = [[str(name), *play(arguments, *match)] for name, match in matches.items()]
    print_table([[heading, "Wins", "Losses", "Draws", "Score", "Elo", "Forfeits"], *rows])


def on_boards(arguments, boards, first, second, flags=""):
    matches = {}
    for board in arguments.board or boards:
        size, _, connect = board.partition("-")
        matches[board] = first, second, f"{flags} -size {size} -connect {connect or 4} {BALANCED}"
    print_matches(arguments, "Board", matches)


def per_move(arguments):
    """With a wide margin, so that a busy machine decides no game."""
    return f"-each st={arguments.seconds} timemargin=5000"


def ladder(arguments):
    """each level against the one below, or against itself in the build of --against"""
    matches = {}
    for level in arguments.level or (range(1, 10) if arguments.against else range(2, 11)):
        other = [f"option.Level={level - 1}"]
        if arguments.against:
            other = [f"option.Level={level}", f"cmd={arguments.against / 'fourfold-engine'}"]
        matches[level] = [f"option.Level={level}"], other, RANDOM_UNTIMED
    print_matches(arguments, "Level", matches)


def earlier(arguments):
    """against the build in the folder --against, on five boards"""
    other = [f"cmd={arguments.against / 'fourfold-engine'}"]
    on_boards(arguments, BOARDS, [], other, per_move(arguments))


def threads(arguments):
    """two threads against one"""
    on_boards(arguments, BOARDS[:1], ["option.Threads=2"], [], per_move(arguments))


def books(arguments):
    """against itself without books, from the empty board under the swap rule; a seed a pair"""
    rows = [["Board", "Wins", "Losses", "Draws", "Score"]]
    for size in arguments.board or ["9x7", "9x9"]:
        flags = f"-size {size} -swap {1 if size == '9x7' else 3} {per_move(arguments)}"
        results = [
            results_of(arguments, [], ["option.OwnBook=false"], f"{flags} option.Seed={seed}", 1)[0]
            for seed in range(1, arguments.rounds + 1)
        ]
        rows.append([size, *score_cells(results)])
    print_table(rows)


def clock(arguments):
    """against itself at tc=0.2+0.005 on 9x9, for the forfeits"""
    on_boards(arguments, ["9x9-4"], [], [], "-each tc=0.2+0.005")


def against_outsider(arguments, settings):
    other = [*settings, f"st={10 * arguments.seconds:g}"]
    on_boards(arguments, BOARDS[:1], [f"st={arguments.seconds}"], other, "-each timemargin=5000")


def mcts(arguments):
    """against OpenSpiel's MCTS, in the Python at --against, with ten times the time"""
    script = Path(__file__).with_name("mcts_engine.py")
    against_outsider(arguments, [f"cmd={arguments.against}", f"arg={script}"])


def fairy(arguments):
    """against the Fairy-Stockfish at --against with ten times the time; --variants has cfour9x7"""
    variant = [f"option.VariantPath={arguments.variants}", "option.UCI_Variant=cfour9x7"]
    against_outsider(arguments, [f"cmd={arguments.against}", "notation=drops", *variant])


def keep(arguments):
    """the share of moves on begin-hard that keep the result, by the solver and its book"""
    engine = arguments.build / "fourfold-engine"
    text = (Path(os.environ["FOURFOLD_DATA"]) / "7x6/begin-hard.txt").read_text()
    known = [(moves, int(score)) for moves, score in map(str.split, text.splitlines())]
    script = ["setoption name OwnBook value false"]
    for moves, _ in known:
        script += ["ucinewgame", f"position startpos moves {moves}", f"go nodes {arguments.nodes}"]
    choices = re.findall(r"^bestmove (\d)", output_of([engine], script), re.M)
    games = [moves + choice for (moves, _), choice in zip(known, choices, strict=True)]
    after = [
        -int(line.split()[1]) for line in output_of([engine, "solve", "-w"], games).splitlines()
    ]
    rows = [["Positions", "Count", "Result kept"]]
    for name, results in ("all", (-1, 0, 1)), ("won", (1,)), ("drawn", (0,)):
        signs = ((score > 0) - (score < 0) for _, score in known)
        kept = [old == new for old, new in zip(signs, after, strict=True) if old in results]
        rows.append([name, str(len(kept)), f"{sum(kept) / len(kept):.1%}"])
    print_table(rows)


def main():
    modes = {f.__name__: f for f in (ladder, keep, earlier, threads, books, clock, mcts, fairy)}
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:8} {mode.__doc__}" for name, mode in modes.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("mode", choices=modes)
    parser.add_argument("--build", type=Path, required=True, help="the folder with the programs")
    parser.add_argument("--against", type=Path, help="the opponent")
    parser.add_argument("--variants", type=Path, default="variants.ini")
    parser.add_argument("--board", action="append", help="such as 9x7, or 9x6-5 for lines of five")
    parser.add_argument("--level", type=int, choices=range(1, 11), action="append")
    parser.add_argument("--rounds", type=int, default=200, help="pairs of games")
    parser.add_argument("--seconds", type=float, default=0.1, help="for each move")
    parser.add_argument("--concurrency", type=int, default=1)
    parser.add_argument("--nodes", type=int, default=100_000, help="for each move of keep")
    arguments = parser.parse_args()
    if arguments.mode == "keep" and "FOURFOLD_DATA" not in os.environ:
        parser.error("FOURFOLD_DATA is not set")
    if arguments.mode in ("earlier", "mcts", "fairy") and not arguments.against:
        parser.error(f"{arguments.mode} needs --against")
    modes[arguments.mode](arguments)


if __name__ == "__main__":
    main()
