"""Includes point one way: from the programs down to the rules."""

import re

import pytest

from support.paths import ROOT

# What each folder may include besides itself and engine/rules. A folder names only those above it.
# The frontends name no other part of the engine, so a referee cannot share a bug with the solver.
LAYERS = {
    "engine/rules": [],
    "engine/system": [],
    "engine/book": [],
    "engine/kernel": ["engine/book"],
    "engine/search": ["engine/kernel", "engine/book"],
    "engine/tuner": ["engine/search", "engine/kernel"],
    "engine/fitter": ["engine/search"],
    "engine/protocol": ["engine/search", "engine/book", "engine/system"],
    "engine/cli": ["engine/search", "engine/book", "engine/system"],
    "engine": ["engine/protocol", "engine/cli", "engine/system"],
    "frontends/common": [],
    "frontends/play": ["frontends/common"],
    "frontends/match": ["frontends/common"],
}


def included_files(source, root):
    """Those of the project, looked for where the compiler looks."""
    for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text(), re.M):
        places = (folder / name for folder in (source.parent, root / "engine", root / "frontends"))
        yield from [place.resolve() for place in places if place.exists()][:1]


def wrong_includes(root):
    for source in [*root.glob("engine/**/*.[ch]"), *root.glob("frontends/**/*.[ch]")]:
        folder = str(source.parent.relative_to(root))
        allowed = [root / name for name in (folder, "engine/rules", *LAYERS.get(folder, []))]
        for target in included_files(source, root):
            if target.parent not in allowed:
                yield f"{source.relative_to(root)} includes {target.relative_to(root)}"


def test_includes_point_one_way():
    assert list(wrong_includes(ROOT)) == []


def test_the_layers_have_no_cycle():
    folders = list(LAYERS)
    for place, folder in enumerate(folders):
        assert (ROOT / folder).is_dir() and set(LAYERS[folder]) <= set(folders[:place])


@pytest.mark.parametrize(
    ("source", "written", "target"),
    [
        ("engine/rules/a.h", '"search/b.h"', "engine/search/b.h"),
        ("engine/book/a.c", '"../kernel/b.h"', "engine/kernel/b.h"),
        ("engine/cli/a.c", '"common/b.h"', "frontends/common/b.h"),
        ("frontends/play/a.c", "<kernel/b.h>", "engine/kernel/b.h"),
        ("frontends/unlisted/a.c", '"match/b.h"', "frontends/match/b.h"),
    ],
)
def test_a_wrong_include_is_found(source, written, target, tmp_path):
    for name, text in [(source, f"#include <stdio.h>\n#include {written}\n"), (target, "")]:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert list(wrong_includes(tmp_path)) == [f"{source} includes {target}"]
