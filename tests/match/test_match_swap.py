"""The swap rule in the referee, the judge and the files."""

import pytest
from matches import LOG, duel, mock, openings_file, play, refusal, sent_to, summary

PERFECT = ["-engine", "name=perfect", "nodes=100000"]


def test_the_engine_that_swaps_gets_the_win():
    result = play(
        "-engine",
        "name=weak",
        "option.Level=2",
        *PERFECT,
        "-swap",
        1,
        *openings_file("4"),
        "-judge",
    )
    swapper = result.games[0]
    assert swapper.swapped and swapper.tags["SwapAfter"] == "1" and swapper.loser == "weak"
    assert swapper.positions[-1].winner == "r" and result.results["swap_after"] == 1
    weak, perfect = (engine["moves"] for engine in result.results["engines"])
    assert perfect["kept"] == perfect["proven"] and weak["best"] < weak["measured"]
    assert weak["proven"] + perfect["proven"] == sum(len(game.notes) for game in result.games)


def test_the_first_player_places_three_discs_on_its_own_clock():
    flags = ["-engine", "name=A", "tc=100", "-engine", "name=B", "tc=500", "-each", "depth=2"]
    (game,) = play(*flags, "-swap", 3, "-games", 1, "-log", LOG).games
    asked = [line.split()[3:] for line in sent_to("A") if line.startswith("position")]
    assert asked[:3] == [list(game.moves[:length]) for length in range(3)]
    clocks = [line.split() for name in "AB" for line in sent_to(name) if line.startswith("go")]
    assert all(int(words[2]) <= 100_000 < int(words[4]) for words in clocks)


def test_the_judge_blames_an_unfair_opening_and_a_wrong_choice():
    flags = [
        "-engine",
        "option.Level=1",
        "option.Seed=1",
        "-engine",
        "option.Level=1",
        "option.Seed=2",
    ]
    result = play(*flags, "-swap", 1, *openings_file("startpos", *"124567"), "-rounds", 7, "-judge")
    unfair = [game for game in result.games[:2] if game.moves[0] not in "35"]
    assert unfair and all(
        "a draw becomes a loss" in game.comments[1] for game in unfair if not game.swapped
    )
    for game in result.games[2:]:
        must_swap = {"4": True, "5": None}.get(game.moves[0], False)
        comment = game.comments.get(1 if game.swapped else 2, "")
        if must_swap is not None and game.swapped != must_swap:
            assert "a win becomes a loss" in comment
            assert ("swap was better" in comment) == must_swap
        elif game.swapped:
            assert not comment


def test_a_swap_match_resumes_and_merges():
    flags = [
        "-engine",
        "option.Level=3",
        *PERFECT,
        "-swap",
        1,
        *openings_file("4", "1"),
        "-rounds",
        2,
    ]
    whole = play(*flags)
    assert summary(play(*flags, "-resume").games) == summary(whole.games)
    assert "the board settings differ" in refusal(
        *flags, "-swap", 3, "-pgnout", "games.pgn", "-resume"
    )


def test_a_swap_that_is_not_on_offer_loses():
    game = play(*duel(fault="bestmove swap")).games[0]
    assert game.tags["Termination"] == "illegal move" and "no swap is on offer" in game.comments[2]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-swap", 2], "must be 0, 1 or 3"),
        (["-each", "option.SwapAfter=1"], "does not fit the game"),
        (["-swap", 1, *mock("C", "notation=drops")], "no word for a swap"),
    ],
)
def test_wrong_usage(flags, cause):
    assert cause in refusal(*duel(), *flags, status=2)
