"""OpenSpiel's MCTS bot as a UCI engine, with just what the match runner needs."""

import sys

import pyspiel

# As in OpenSpiel's own example: one random rollout a leaf, and proven results backed up.
UCT_CONSTANT, ROLLOUTS, MEMORY_MIB, SOLVE = 2, 1, 1000, True
ENDLESS_SIMULATIONS = 2**31 - 1


def think(board, moves, seconds):
    parameters = {"columns": board["Width"], "rows": board["Height"], "x_in_row": board["Connect"]}
    game = pyspiel.load_game("connect_four", parameters)
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(int(move) - 1)
    seed = hash(tuple(state.history())) % 2**31
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed),
        UCT_CONSTANT,
        ENDLESS_SIMULATIONS,
        MEMORY_MIB,
        SOLVE,
        seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
    root = bot.mcts_search(state)
    return f"info nodes {root.explore_count}\nbestmove {root.best_child().action + 1}"


def main():
    board, moves = {"Width": 7, "Height": 6, "Connect": 4}, []
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print("id name OpenSpiel MCTS")
                for name, value in board.items():
                    print(f"option name {name} type spin default {value} min 3 max 16")
                print("uciok")
            case ["isready"]:
                print("readyok")
            case ["setoption", "name", name, "value", value] if name in board:
                board[name] = int(value)
            case ["position", "startpos", *rest]:
                moves = rest[1:]
            case ["go", "movetime", milliseconds]:
                print(think(board, moves, int(milliseconds) / 1000))
            case ["quit"]:
                return
        sys.stdout.flush()


if __name__ == "__main__":
    main()
