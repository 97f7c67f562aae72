"""The solve and bench subcommands, and the program's own arguments."""

import csv
import io
import json
import os
import pty
import random
import re
import resource
import subprocess

import pytest

from support.engine_client import Engine, run_engine, solve
from support.paths import ENGINE
from support.reference import Position, minimax, random_game

A, B = "226744515337", "475772722323"
LAST_DISC_WINS = "211131416572345677654327654322345677654321"
DRAWN_GAME = "131131311365222666722424776673737445544555"


def late_games(count):
    rng = random.Random(2)
    return [random_game(rng, rng.randint(33, 40)) for _ in range(count)]


def sign(score):
    return score if score == -1000 else (score > 0) - (score < 0)


def test_scores_that_a_published_book_had_wrong():
    assert solve([A, B]) == [7, 4]
    assert solve([A, B], "-a") == [[-1, 0, -1, 7, 6, -2, 0], [-14, 4, 4, 3, 4, -3, 4]]


def test_weak_scores_are_signs():
    assert solve(["121212", "44553", "4343434", DRAWN_GAME], "-w") == [1, -1, -1, 0]


@pytest.mark.parametrize("flags", [(), ("-a",)])
def test_a_finished_game_gets_its_final_score(flags):
    result = run_engine("solve", *flags, stdin=f"4343434\n{LAST_DISC_WINS}\n{DRAWN_GAME}\n")
    assert result.stdout == f"4343434 -18\n{LAST_DISC_WINS} -1\n{DRAWN_GAME} 0\n"


def test_column_scores_agree_with_minimax():
    games = late_games(40)
    expected = [
        [-minimax(p.play(move)) if move in p.moves() else -1000 for move in range(1, 8)]
        for p in map(Position.after, games)
    ]
    assert solve(games, "-a") == expected
    assert solve(games, "-a", "-w") == [list(map(sign, scores)) for scores in expected]


def test_fen_and_zero_based_columns():
    assert solve([Position.after(A).fen()]) == [7]
    assert solve(["115633404226", "bbfgddeaeccg"], "--zero-based", "--first", "x") == [7, 7]


@pytest.mark.parametrize("threads", [1, 2, 16])
def test_more_lines_than_the_window_stay_in_order(threads):
    games = late_games(50)
    scores = [minimax(Position.after(game)) for game in games]
    assert solve([B] + games * 500, "--threads", threads, "--hash", 1) == [4] + scores * 500


@pytest.mark.parametrize("threads", ["1", "4"])
def test_a_program_can_send_a_line_and_wait(threads):
    with Engine("solve", "--threads", threads) as engine:
        for line, answer in (A, f"{A} 7"), ("121212", "121212 18"):
            engine.send(line)
            assert engine.read_line() == answer


def test_an_answer_does_not_wait_for_a_slow_position_behind_it():
    command = [ENGINE, "solve", "--size", "12x9"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdin.write(b"ababab\n" * 50 + b"startpos\n")
        run.stdin.flush()
        answers = [run.stdout.readline() for _ in range(50)]
        run.kill()
    assert answers == [b"ababab 51\n"] * 50


def test_an_answer_does_not_wait_for_the_next_file_to_open(tmp_path):
    (tmp_path / "first").write_text("ababab")
    os.mkfifo(tmp_path / "second")
    command = [ENGINE, "solve", "first", "second"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as run:
        assert run.stdout.readline() == b"ababab 18\n"
        (tmp_path / "second").write_text("cdcdcd")
        assert run.stdout.read() == b"cdcdcd 18\n"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to pick a processor")
def test_threads_are_woken_for_a_burst_and_not_for_each_easy_position(plain_build, tmp_path):
    (tmp_path / "games").write_text(f"{A}\n" * 50000)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_nvcsw
    subprocess.run(
        [ENGINE, "solve", tmp_path / "games"],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
        check=True,
    )
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_nvcsw - before < 50000 / 16


def test_a_bad_line_is_answered_before_more_input_comes():
    with subprocess.Popen([ENGINE, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdin.write(b"48\r")
        run.stdin.flush()
        assert run.stdout.readline() == b"48 error\n"
    assert run.returncode == 1


def test_shards_count_positions_through_all_files(tmp_path):
    games = late_games(9)
    games[4] = "bad!"
    (tmp_path / "first").write_text("moves\n# comment\n" + "\n\n".join(games[:5]))
    for k in 1, 2, 3:
        result = run_engine(
            "solve", "--shard", f"{k}/3", tmp_path / "first", "-", stdin="\n".join(games[5:])
        )
        assert [line.split()[0] for line in result.stdout.splitlines()] == games[k - 1 :: 3]
        assert result.returncode == (k == 2)


def test_pons_takes_a_blank_line_as_the_empty_board():
    # The blank line is position 0, so this shard need not solve it.
    flags = "solve", "-w", "--shard", "2/2"
    assert run_engine(*flags, "--pons", "-b", "7x6.book", stdin=f"\n{A}\n").stdout == f"{A} 1\n"
    assert run_engine(*flags, stdin=f"\n{A}\n").stdout == ""


def test_pons_answers_illegal_and_won_games_on_stderr_alone():
    result = run_engine(
        "solve", "--pons", "-a", stdin=f"48\n4343434\n43434345\n44x 2\n{DRAWN_GAME}\n"
    )
    assert (result.stdout, result.returncode) == (DRAWN_GAME + " -1000" * 7 + "\n", 0)
    assert result.stderr.splitlines() == [
        'Line 1: Invalid move 2 "48"',
        'Line 2: Invalid move 7 "4343434"',
        'Line 3: Invalid move 7 "43434345"',
        'Line 4: Invalid move 3 "44x 2"',
    ]


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_position_that_needs_more_nodes_is_unknown(threads):
    flags = "solve", "--size", "10x9", "--nodes", "2000", "--threads", threads
    result = run_engine(*flags, stdin="ee\nababab\n")
    assert (result.stdout, result.stderr, result.returncode) == ("ee unknown\nababab 42\n", "", 0)
    row = run_engine(*flags, "-a", "--format", "csv", stdin="ababab\n").stdout.splitlines()[1]
    assert row == "ababab,42,unknown" + ",-42" * 8 + ",42"


def test_threads_that_never_join_take_none_of_the_nodes():
    """It needs under 400, too few for another thread to be called."""
    flags = "solve", "--nodes", "2000", "--threads", "16"
    assert run_engine(*flags, stdin="56754671541365773464\n").stdout == "56754671541365773464 -5\n"


@pytest.mark.parametrize("flags", [(), ("-a",), ("-w",)])
def test_the_bounds_of_an_unknown_score_hold(flags):
    rng = random.Random(5)
    games = [random_game(rng, 18) for _ in range(40)]
    limit = "--nodes", "20", "--format", "jsonl"
    lines = run_engine("solve", *flags, *limit, stdin="\n".join(games)).stdout.splitlines()
    answers = list(map(json.loads, lines))
    assert any(answer["score"] == "unknown" for answer in answers)
    for answer, score in zip(answers, solve(games, *set(flags) - {"-a"}), strict=True):
        if answer["score"] == "unknown":
            assert answer["lower"] <= score <= answer["upper"] != answer["lower"]
        else:
            assert answer["score"] == score and "lower" not in answer


def test_each_record_gets_one_answer():
    records = [f"moves\n{A}\n", " ", f"{A}\n{B}", "# nothing", "4" * 70000, f"# one\r\n{B}"]
    result = run_engine("solve", "-z", "--fen", stdin="\0".join(records))
    scores = [line.split()[-1] for line in result.stdout.splitlines()]
    assert scores == ["7", "1", "error", "error", "error", "4"]
    assert result.stdout.startswith(f"{Position.after(A).fen()} 7\n")
    assert "stdin:3: the text holds more than one position" in result.stderr


def test_a_record_s_error_has_fields_for_programs():
    answer = json.loads(run_engine("solve", "-z", "--format", "jsonl", stdin="330").stdout)
    assert answer["needs"] == "zero-based"
    assert answer["cause"] == "move 3: column 0 is out of range (1 to 7, or a to g)"
    assert answer["error"].startswith(f"stdin:1: {answer['cause']}; if columns count from 0")


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "good").write_text(f"{A}\n9\n")
    result = run_engine("solve", "missing", ".", "good", cwd=tmp_path)
    assert (result.stdout, result.returncode) == (f"{A} 7\n9 error\n", 1)
    assert result.stderr.splitlines() == [
        "missing: cannot open: No such file or directory",
        ".:1: cannot read: Is a directory",
        "good:2: move 1: column 9 is out of range (1 to 7, or a to g)",
    ]


def test_csv_keeps_text_as_text():
    lines = [",".join(A), "=1+1", "@SUM(A1,B1)", "-2+3", "+A1"]
    result = run_engine("solve", "--format", "csv", stdin="\n".join(lines))
    assert list(csv.reader(io.StringIO(result.stdout))) == [
        ["position", "score"],
        [lines[0], "7"],
        *(["'" + line, "error"] for line in lines[1:]),
    ]


@pytest.mark.parametrize("flags", [(), ("-a",)])
def test_csv_output_can_be_read_back(flags):
    table = run_engine("solve", "--format", "csv", *flags, stdin=f"{','.join(A)}\n{B}\n").stdout
    assert run_engine("solve", stdin=table).stdout == f"{','.join(A)} 7\n{B} 4\n"


def test_json_is_valid_whatever_the_input():
    result = run_engine("solve", "--format", "jsonl", stdin=b"4\\\n\xff\xc3\n\xc3\xa9\n4343434")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["position"] for row in rows] == ["4\\", "??", "é", "4343434"]
    assert [row.get("score") for row in rows] == [None, None, None, -18]


def test_control_characters_never_reach_the_terminal():
    result = run_engine("solve", "-", "\x1b[2J", stdin="4\x1b]0;title\x07\x9b\n")
    assert result.stdout == "4?]0;title??? error\n"
    assert result.stderr.replace("\n", "").isprintable()


def test_progress_on_a_terminal(tmp_path):
    (tmp_path / "games").write_text(f"{A}\nstartpos\n")
    master, slave = pty.openpty()
    command = [ENGINE, "solve", "--no-book", "--kernel=portable", "--hash=1", tmp_path / "games"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=slave) as run:
        os.close(slave)
        screen = b""
        while not re.search(rb"1 position in [\d.]+ s, 59%, about [\d.]+ s left", screen):
            screen += os.read(master, 1000)
        run.kill()
        assert run.stdout.read() == f"{A} 7\n".encode()
    os.close(master)


def test_bench_counts_the_same_nodes_on_every_kernel():
    counts = []
    for kernel in "auto", "portable", "avx2", "avx512", "neon":
        result = run_engine("bench", "--kernel", kernel)
        if result.returncode == 0:
            counts.append(re.fullmatch(r"(\d+) nodes \d+ nps", result.stdout.splitlines()[-1])[1])
        else:
            assert kernel not in ("auto", "portable") and kernel in result.stderr
    assert len(set(counts)) == 1 and int(counts[0]) > 0


@pytest.mark.parametrize("subcommand", [(), ("solve",), ("bench",)])
def test_help(subcommand):
    result = run_engine(*subcommand, "--help")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Usage: fourfold-engine") and "Examples:" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_version():
    assert re.fullmatch(r"fourfold-engine \d+\.\d+\n", run_engine("--version").stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fly", "unknown subcommand 'fly'"),
        ("--fly", "unknown option '--fly'"),
        ("solve --fly", "unknown option '--fly'"),
        ("solve -wx", "unknown option '-x'"),
        ("solve --threads", "--threads needs a value"),
        ("solve --threads 0", "--threads must be a whole number from 1 to 1024"),
        ("solve --hash 1GB", "--hash must be a whole number"),
        ("solve --format xml", "--format must be text, csv or jsonl"),
        ("solve --kernel mmx", "mmx"),
        ("solve --shard 0/2", "a shard is K/N"),
        ("solve --shard 3/2", "a shard is K/N"),
        ("solve --shard 2", "a shard is K/N"),
        ("solve --first red", "--first must be O or X"),
        ("solve --input xml", "--input must be auto, lines, csv, json, pgn or grid"),
        ("solve -b book", "-b is only for --pons"),
        ("bench 5", "unexpected argument '5'"),
    ],
)
def test_wrong_usage(arguments, cause):
    result = run_engine(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and "--help" in result.stderr
