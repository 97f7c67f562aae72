"""Matches on other boards."""

import pytest
from matches import LOG, PGN, STATE, duel, openings_file, play, refusal, run, sent_to, summary

from support.pgn_referee import read_games
from support.reference import Geometry, Position, minimax

ENGINES = ["-engine", "name=A", "depth=3", "-engine", "name=B", "depth=1"]


@pytest.mark.parametrize(
    "geometry",
    [
        Geometry(3, 3, 3),
        Geometry(7, 6, 5),
        Geometry(9, 7, 4),
        Geometry(16, 7, 8),
        Geometry(7, 16, 4),
    ],
    ids=str,
)
def test_games_follow_the_rules_of_the_board_and_survive_a_merge(geometry):
    flags = [*ENGINES, *geometry.flags, "-openings", "plies=2", "-rounds", 3]
    result = play(*flags)
    assert len(result.games) == 6 and "lists no option" not in result.stderr
    for game in result.games:
        assert (game.positions[-1].geometry, game.tags["Termination"]) == (geometry, "normal")
    assert (result.results["size"], str(result.results["connect"])) == geometry.flags[1::2]
    merged = PGN.with_name("merged.pgn")
    run("-merge", STATE, "-pgnout", merged)
    assert summary(read_games(merged)) == summary(result.games)


def test_the_standard_board_gets_no_tags_and_no_options():
    result = play(*ENGINES, "-size", "7x6", "-connect", 4, "-log", LOG)
    assert not {"Size", "Connect"} & set(result.games[0].tags)
    assert not [line for line in sent_to("A") if line.startswith("setoption")]


def test_openings_on_a_wide_board():
    fen = "12/12/12/10ry r"
    result = play(*ENGINES, "-size", "12x4", *openings_file("10 12 1", "kl", fen), "-rounds", 3)
    assert [game.opening for game in result.games[::2]] == ["jla", "kl", ""]
    assert result.games[4].tags["FEN"] == fen


def test_the_judge_plays_on_the_same_board():
    geometry = Geometry(4, 4, 3)
    result = play(*ENGINES, *geometry.flags, "-openings", "plies=3", "-rounds", 8, "-judge")
    for game in result.games:
        outcomes = [max(-1, min(1, minimax(position))) for position in game.positions[3:]]
        mistakes = [3 + i for i in range(1, len(outcomes)) if outcomes[i - 1] != -outcomes[i]]
        assert list(game.comments) == mistakes
    assert any(game.comments for game in result.games)


def test_drawn_openings_are_drawn_on_this_board():
    geometry = Geometry(3, 4, 3)
    result = play(*ENGINES, *geometry.flags, "-openings", "plies=3", "drawn=yes", "-rounds", 2)
    assert {minimax(Position.after(game.opening, geometry)) for game in result.games} == {0}


def test_a_match_resumes_only_on_its_board():
    play(*ENGINES, "-size", "5x4")
    assert "the board settings differ" in refusal(*ENGINES, "-pgnout", PGN, "-resume")
    assert len(play(*ENGINES, "-size", "5x4", "-resume").games) == 2


def test_an_engine_without_board_options_gets_a_warning():
    assert "A lists no option 'Connect'" in play(*duel(), "-connect", 3).stderr


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("-size 17x6", "-size: the value must be WIDTHxHEIGHT, each from 3 to 16"),
        ("-size 16x8", "must be at most 128"),
        ("-connect 9", "-connect: the value must be a whole number from 3 to 8"),
        ("-each option.width=9", "option.width=9 does not fit the game; use -size"),
        ("-connect 5 -judge option.Connect=4", "option.Connect=4 does not fit the game"),
    ],
)
def test_a_wrong_board_is_wrong_usage(flags, cause):
    assert cause in refusal(*ENGINES, *flags.split(), status=2)
