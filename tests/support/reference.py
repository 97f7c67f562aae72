"""Connect Four written plainly, to judge the C programs by. Columns count from 1."""

from functools import cache
from itertools import groupby

WIDTH, HEIGHT, CONNECT = 7, 6, 4
CELLS = WIDTH * HEIGHT


class Position:
    """An immutable board: a string of 'r' (first player) and 'y' per column, from the bottom."""

    def __init__(self, stacks=("",) * WIDTH, winner=None):
        self.stacks = stacks
        self.winner = winner
        self.ply = sum(map(len, stacks))
        self.side = "ry"[self.ply % 2]
        self.over = winner is not None or self.ply == CELLS

    def __eq__(self, other):
        return self.stacks == other.stacks

    def __hash__(self):
        return hash(self.stacks)

    @classmethod
    def after(cls, moves):
        position = cls()
        for move in moves:
            position = position.play(int(move))
        return position

    def disc(self, x, y):
        return self.stacks[x][y] if 0 <= x < WIDTH and 0 <= y < len(self.stacks[x]) else None

    def moves(self):
        return [] if self.over else [x + 1 for x in range(WIDTH) if len(self.stacks[x]) < HEIGHT]

    def wins_with(self, column, disc):
        x, y = column - 1, len(self.stacks[column - 1])
        for dx, dy in (0, 1), (1, 0), (1, 1), (1, -1):
            length = 1
            for sign in 1, -1:
                step = sign
                while self.disc(x + step * dx, y + step * dy) == disc:
                    length += 1
                    step += sign
            if length >= CONNECT:
                return True
        return False

    def play(self, column):
        assert column in self.moves(), f"illegal move {column} in {self.fen()}"
        stacks = list(self.stacks)
        stacks[column - 1] += self.side
        return Position(tuple(stacks), self.side if self.wins_with(column, self.side) else None)

    def fen(self):
        def row(y):
            runs = groupby(self.disc(x, y) for x in range(WIDTH))
            return "".join("".join(run) if disc else str(len(list(run))) for disc, run in runs)

        return "/".join(row(y) for y in reversed(range(HEIGHT))) + " " + self.side


@cache
def minimax(position):
    """The exact score, from every line of play. Quick up to about 14 empty cells."""
    if position.over:
        return -((CELLS + 2 - position.ply) // 2) if position.winner else 0
    if any(position.wins_with(move, position.side) for move in position.moves()):
        return (CELLS + 1 - position.ply) // 2
    return max(-minimax(position.play(move)) for move in position.moves())


def random_game(rng, plies):
    """Packed moves of an unfinished game of that length, drawn from a `random.Random`."""
    while True:
        position, moves = Position(), ""
        while len(moves) < plies:
            quiet = [m for m in position.moves() if not position.wins_with(m, position.side)]
            if not quiet:
                break
            move = rng.choice(quiet)
            position, moves = position.play(move), moves + str(move)
        else:
            return moves
