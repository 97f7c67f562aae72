"""Streams positions through `fourfold-engine solve`."""

import json
import re
import time
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import EngineError, PositionError, at_index
from .geometry import Geometry
from .positions import CHUNK_LENGTH, Position, chunks, records
from .process import READ_SIZE, Arguments, Pool, Process
from .progress import REFRESH_MS, Progress

FULL = -1000
"""The score of a column that cannot be played."""

UNKNOWN = -999
"""In place of a score that was not proven. It is above FULL, so argmax finds a legal move."""

NAP_SECONDS = 0.001  # too short for the engine to empty or fill a pipe

# Picking one field out of many lines is several times quicker than parsing each as JSON. No text
# of the user's can match, since its quotes are escaped.
SCORE = re.compile(rb', "score": ([^,}]+)')
SCORES = re.compile(rb', "scores": \[([^]]+)')
BEST = re.compile(rb', "best": ([^,}]+)')
ESTIMATE = re.compile(rb', "estimate": ([^,}]+)')
ANSWER = re.compile(rb'{"position": "[^"]+", "score".*')

# For each setting that the engine may ask for, what to do in Python.
ADVICE = {
    "zero-based": "; if columns count from 0, give a list of integers",
    "first": "; give an array, in which 1 has started",
    "size": "; another board needs an engine of its size",
    "column": "; give the position alone",
}


def solve_arguments(geometry: Geometry) -> Arguments:
    board = f"--size={geometry.width}x{geometry.height}", f"--connect={geometry.connect}"
    return "solve", "--null", "--format=jsonl", *board


def stream(
    process: Process,
    geometry: Geometry,
    positions: Iterable[Position],
    field: re.Pattern[bytes],
    keep: Callable[[list[bytes]], object],
    progress: Progress,
) -> None:
    """Hands `keep` the field of each answer, in order. Only full pipes hold back the next chunk."""
    sent = answered = 0

    def receive(milliseconds: int) -> None:
        nonlocal answered
        if lines := process.receive(milliseconds):
            values = field.findall(lines)
            if len(values) != lines.count(b"\n"):
                raise _refusal(lines, field, answered)
            keep(values)
            answered += len(values)
        progress.show(answered)
        # To wake for every few answers would take a core from the engine.
        if milliseconds and sent - answered > CHUNK_LENGTH and len(lines) < READ_SIZE // 2:
            time.sleep(NAP_SECONDS)

    for chunk in chunks(positions, geometry):
        if sent:
            receive(0)
        process.send(records(chunk, geometry, sent))
        sent += len(chunk)
        while process.unsent:
            receive(REFRESH_MS)
    if sent == 1:
        process.expect_quick_answer()
    while answered < sent:
        receive(REFRESH_MS)


def _refusal(lines: bytes, field: re.Pattern[bytes], start: int) -> Exception:
    numbered = enumerate(lines.split(b"\n"), start)
    index, line = next((index, line) for index, line in numbered if not field.search(line))
    try:
        answer = json.loads(line)
        return PositionError(answer["cause"] + ADVICE.get(answer.get("needs"), ""), index)
    except (ValueError, TypeError, KeyError):
        return EngineError(f"the engine gave no answer, but {line!r:.80}")


def solve_all(
    process: Process,
    geometry: Geometry,
    positions: Iterable[Position],
    field: re.Pattern[bytes],
    progress: Progress,
) -> NDArray[Any]:
    """The numbers in that field of every answer, end to end. A swap follows the last column."""
    numbers = bytearray()
    dtype = np.float64 if field is ESTIMATE else np.int16
    word, number = (b'"swap"', geometry.width + 1) if field is BEST else (b'"unknown"', UNKNOWN)

    def keep(values: list[bytes]) -> None:
        text = b",".join(values).replace(word, b"%d" % number)
        numbers.extend(np.fromstring(text, dtype, sep=",").data)

    with progress:
        stream(process, geometry, positions, field, keep, progress)
    return np.frombuffer(numbers, dtype)


def read_fen(pool: Pool, geometry: Geometry, position: Position) -> tuple[str, int]:
    """Has the engine read and check a position, without solving it. With its FEN come the discs
    before its swap, or 0."""
    lines: list[bytes] = []
    flags = "--fen", "--nodes=1", "--hash=1", "--no-book"
    with at_index(None), pool.borrow(*solve_arguments(geometry), *flags) as process:
        stream(process, geometry, [position], ANSWER, lines.extend, Progress(wanted=False))
    answer = json.loads(lines[0])
    return answer["position"], answer.get("swapped_after", 0)
