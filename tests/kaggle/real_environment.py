"""Plays a packed submission in kaggle-environments, on both sides, against its own agents."""

import argparse
import contextlib
import io
import json
import random
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

# It reports every other game whose packages are not installed.
with contextlib.redirect_stdout(io.StringIO()):
    import kaggle_environments

OPPONENTS = ("random", "negamax")
SIDES = ("first", "second")
OUTCOMES = {1: "won", 0: "drew", -1: "lost", None: "forfeited"}


def play(agent, opponent, side, configuration):
    """Prints one game. It passes if ours won and neither agent broke a rule."""
    environment = kaggle_environments.make("connectx", configuration)
    steps = environment.run([opponent, agent] if side else [agent, opponent])
    actions = [step[ply % 2].action for ply, step in enumerate(steps[1:])]
    moves = " ".join(str(action + 1) for action in actions if action is not None)
    ours = steps[-1][side]
    print(
        f"{SIDES[side]} against {opponent}: {OUTCOMES[ours.reward]}, {moves},",
        f"{ours.observation.remainingOverageTime:.0f} s of the reserve left",
        flush=True,
    )
    for logs in environment.logs:
        sys.stderr.writelines(log.get("stderr", "") for log in logs)
    return all(player.status == "DONE" for player in steps[-1]) and ours.reward == 1


def record(path):
    """Saves the arguments of every call to an agent in one game on each side."""
    calls = []

    def recorder(observation, configuration):
        calls.append({"observation": observation, "configuration": configuration})
        return kaggle_environments.envs.connectx.connectx.negamax_agent(observation, configuration)

    random.seed(1)
    for agents in [recorder, "random"], ["negamax", recorder]:
        kaggle_environments.make("connectx").run(agents)
    path.write_text("".join(json.dumps(call, separators=(",", ":")) + "\n" for call in calls))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("submission")
    parser.add_argument("--rounds", type=int, default=1, help="each is four games (default 1)")
    parser.add_argument("--against", choices=OPPONENTS, help="only this opponent")
    parser.add_argument("--side", choices=SIDES, help="only this side")
    parser.add_argument("--function", action="store_true", help="pass it as notebooks do")
    for name, default in ("columns", 7), ("rows", 6), ("inarow", 4):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--record", type=Path, metavar="FILE", help=record.__doc__)
    arguments = parser.parse_args()
    if arguments.record:
        return record(arguments.record)

    configuration = {name: getattr(arguments, name) for name in ("columns", "rows", "inarow")}
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(arguments.submission, folder)
        path = f"{folder}/main.py"
        agent = runpy.run_path(path)["agent"] if arguments.function else path
        passed = [
            play(agent, opponent, side, configuration)
            for _ in range(arguments.rounds)
            for opponent in OPPONENTS
            for side, name in enumerate(SIDES)
            if arguments.against in (None, opponent) and arguments.side in (None, name)
        ]
    print(f"kaggle-environments {kaggle_environments.__version__}: won {sum(passed)}/{len(passed)}")
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main()
