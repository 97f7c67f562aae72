"""Book files read from their manual alone, and the commands that make them."""

import struct
import zlib
from itertools import islice, pairwise
from math import comb
from typing import NamedTuple

from support.engine_client import run_engine
from support.reference import Geometry, Position, letter_of

SHORT_GAME_PLIES = 6


def book_command(*arguments):
    result = run_engine("book", *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(*arguments, status=1):
    result = run_engine("book", *arguments)
    assert (result.returncode, result.stdout) == (status, "")
    return result.stderr


def resealed(data):
    """With the checksum put right."""
    return data[:12] + struct.pack("<I", zlib.crc32(data[16:])) + data[16:]


class Advice(NamedTuple):
    score: int
    column: int
    is_proven: bool
    effort: int

    @property
    def order(self):
        return self.score * 20000 if self.is_proven else self.score


def read_repertoire(path):
    return {key: Advice(*entry) for key, entry in read_book(path, version=2)[1].items()}


def bits_of(data):
    return "".join(f"{byte:08b}" for byte in data)


def table_span(data):
    width, plies = data[16], data[19]
    start = 44 + 4 * comb(plies + width, width)
    return start, start + (struct.unpack_from("<I", data, start - 4)[0] + 7) // 8


def read_table(path):
    """The scores in a packed book's table, by key."""
    data = path.read_bytes()
    (width, height), (start, end) = data[16:18], table_span(data)
    table, runs = bits_of(data[start:end]), pairwise(struct.iter_unpack("<I", data[40:start]))
    scores, key = {}, 0
    for ply in range(data[19] + 1):
        empty = width * height - ply
        for (first,), (last,) in islice(runs, comb(ply + width - 1, width - 1)):
            for slot, at in enumerate(range(first, last, empty.bit_length() or 1)):
                if value := int(table[at : at + empty.bit_length()], 2):
                    scores[key + slot] = value - empty // 2 - 1
            key += comb(ply, ply // 2)
    return scores


def read_book(path, version=1):
    """The geometry, and (score, column from 1) by key."""
    data = path.read_bytes()
    assert data[:12] == b"Fourbook" + struct.pack("<I", version) and resealed(data) == data
    geometry = Geometry(*data[16:19])
    count, size = struct.unpack_from("<II", data, 32)
    assert size == len(data)
    start = table_span(data)[1] if version == 3 else 40
    stream = bits_of(data[start + 12 * -(-count // 64) :])
    at, entries = 0, {}

    def take(bits):
        nonlocal at
        at += bits
        return int(stream[at - bits : at], 2)

    def positive():
        return take(2 * (stream.index("1", at) - at) + 1)

    for index in range(count):
        if index % 64 == 0:
            key, at = struct.unpack_from("<QI", data, start + 12 * (index // 64))
        else:
            key += positive()
        size, negative = divmod(positive(), 2)
        entries[key] = -size if negative else size, take(4 if geometry.width > 8 else 3) + 1
        if version == 2:
            entries[key] += bool(take(1)), take(6)
    return geometry, entries


def scores_in(path):
    return {key: score for key, (score, _) in read_book(path)[1].items()}


def key_of(position):
    def rank(pattern):
        ones = [place for place, bit in enumerate(pattern) if bit == "1"]
        return sum(comb(place, nth + 1) for nth, place in enumerate(ones))

    def number(stacks):
        shape = "1".join("0" * len(stack) for stack in stacks)
        colours = "".join(stacks).replace("r", "0").replace("y", "1")
        return rank(shape) * comb(position.ply, position.ply // 2) + rank(colours)

    width = position.geometry.width
    earlier = sum(comb(n + width - 1, width - 1) * comb(n, n // 2) for n in range(position.ply))
    return earlier + min(number(position.stacks), number(position.stacks[::-1]))


def games_by_ply(geometry, plies):
    """For each ply, one game for each distinct position, finished ones included."""
    level = {Position(geometry=geometry): ""}
    for _ in range(plies):
        yield level
        level = {
            position.play(move): moves + letter_of(move)
            for position, moves in level.items()
            for move in position.moves()
        }
    yield level
