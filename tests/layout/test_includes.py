"""Includes point one way: from the programs down to the plumbing."""

import re

import pytest

from support.paths import ROOT

# The engine's parts, from the top. Each may include itself and those below it, but see ONLY.
LAYERS = (
    "train main.c protocol cli jobs api fourfold.h explain search solver eval book threads "
    "checker notation game base"
).split()
SHARED = ["notation", "game", "base"]

# These reach the rest of the engine through its library header alone. The frontends name no part
# that searches, so a referee cannot share a bug with the solver.
ONLY = {
    "main.c": ["protocol", "cli", "fourfold.h", *SHARED],
    "protocol": ["fourfold.h", *SHARED],
    "cli": ["jobs", "fourfold.h", "checker", *SHARED],
    "jobs": ["fourfold.h", "book", "checker", *SHARED],
    "checker": ["game", "base"],
    "frontends/common": SHARED,
    "frontends/play": ["frontends/common", *SHARED],
    "frontends/match": ["frontends/common", *SHARED],
    "frontends/web": ["protocol", "cli", *SHARED],  # its C is the engine's main.c in a browser
}


def part_of(path, root):
    top, part, *_ = path.relative_to(root).parts
    return part if top == "engine" else f"{top}/{part}"


def allowed_parts(part):
    return [part, *ONLY.get(part, LAYERS[LAYERS.index(part) :] if part in LAYERS else [])]


def included_files(source, root):
    """Those of the project, looked for where the compiler looks."""
    for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text(), re.M):
        places = (folder / name for folder in (source.parent, root / "engine", root / "frontends"))
        yield from [place.resolve() for place in places if place.exists()][:1]


def wrong_includes(root):
    for source in [*root.glob("engine/**/*.[ch]"), *root.glob("frontends/**/*.[ch]")]:
        for target in included_files(source, root):
            if part_of(target, root) not in allowed_parts(part_of(source, root)):
                yield f"{source.relative_to(root)} includes {target.relative_to(root)}"


def test_includes_point_one_way():
    assert list(wrong_includes(ROOT)) == []


def test_every_part_of_the_engine_has_a_layer():
    assert {part_of(source, ROOT) for source in ROOT.glob("engine/**/*.[ch]")} <= set(LAYERS)


@pytest.mark.parametrize(
    ("source", "written", "target"),
    [
        ("engine/game/a.h", '"search/b.h"', "engine/search/b.h"),
        ("engine/book/a.c", '"../solver/b.h"', "engine/solver/b.h"),
        ("engine/protocol/a.c", '"search/b.h"', "engine/search/b.h"),
        ("engine/threads/a.c", '"solver/tt/b.h"', "engine/solver/tt/b.h"),
        ("engine/cli/a.c", '"common/b.h"', "frontends/common/b.h"),
        ("frontends/play/a.c", "<solver/b.h>", "engine/solver/b.h"),
        ("frontends/unlisted/a.c", '"match/b.h"', "frontends/match/b.h"),
    ],
)
def test_a_wrong_include_is_found(source, written, target, tmp_path):
    for name, text in [(source, f"#include <stdio.h>\n#include {written}\n"), (target, "")]:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert list(wrong_includes(tmp_path)) == [f"{source} includes {target}"]
