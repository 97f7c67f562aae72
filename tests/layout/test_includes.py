"""Includes point one way: from the programs down to the plumbing."""

import graphlib
import re

import pytest

from support.paths import ROOT

# The engine's parts, from the top. Each may include itself and those below it, but see ONLY.
LAYERS = (
    "train main.c protocol cli proof jobs api fourfold.h explain search solver eval book threads "
    "request pairing checker import notation game base"
).split()
SHARED = ["notation", "game", "base"]

# These reach the rest of the engine through its library header alone. The frontends name no part
# that searches, so a referee cannot share a bug with the solver.
ONLY = {
    "main.c": ["protocol", "cli", "fourfold.h", "request", *SHARED],
    "protocol": ["fourfold.h", "request", *SHARED],
    "cli": ["proof", "jobs", "fourfold.h", "request", "checker", "import", *SHARED],
    "proof": ["jobs", "fourfold.h", "request", "book", "pairing", "checker", *SHARED],
    "jobs": ["fourfold.h", "request", "book", *SHARED],
    "checker": ["game", "base"],
    "frontends/common": SHARED,
    "frontends/codingame": ["frontends/common", *SHARED],
    "frontends/play": ["frontends/common", "import", *SHARED],
    "frontends/match": ["frontends/common", "import", *SHARED],
    "frontends/web": [
        "protocol",
        "cli",
        "fourfold.h",
        "request",
        "import",
        *SHARED,
    ],  # the engine's main.c in a browser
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


def include_graph(root):
    sources = [*root.glob("engine/**/*.[ch]"), *root.glob("frontends/**/*.[ch]")]
    return {source: list(included_files(source, root)) for source in sorted(sources)}


def wrong_includes(root):
    """Follows the headers that a file may include, since it can use all that they bring."""
    graph = include_graph(root)
    for source in graph:
        allowed, reached = allowed_parts(part_of(source, root)), [source]
        for header in reached:
            for target in graph.get(header, []):
                if part_of(target, root) not in allowed:
                    way = "" if header == source else f" through {header.relative_to(root)}"
                    yield f"{source.relative_to(root)} includes {target.relative_to(root)}{way}"
                elif target not in reached:
                    reached.append(target)


def find_circle(root):
    """A source and its header count as one module."""
    modules = {}
    for source, targets in include_graph(root).items():
        own, *others = (str(path.relative_to(root).with_suffix("")) for path in [source, *targets])
        modules.setdefault(own, set()).update(set(others) - {own})
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as error:
        return sorted(set(error.args[1]))
    return []


def write_sources(root, sources):
    for name, includes in sources.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("".join(f"#include {header}\n" for header in includes))


def test_includes_point_one_way():
    assert list(wrong_includes(ROOT)) == []


def test_no_modules_include_each_other():
    assert find_circle(ROOT) == []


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
    write_sources(tmp_path, {source: ["<stdio.h>", written], target: []})
    assert list(wrong_includes(tmp_path)) == [f"{source} includes {target}"]


def test_a_wrong_include_is_found_behind_a_header(tmp_path):
    user, door, hidden = "engine/protocol/a.c", "engine/fourfold.h", "engine/solver/b.h"
    write_sources(tmp_path, {user: ['"fourfold.h"'], door: ['"solver/b.h"'], hidden: []})
    assert list(wrong_includes(tmp_path)) == [f"{user} includes {hidden} through {door}"]


def test_a_circle_is_found(tmp_path):
    sources = {"a.h": [], "a.c": ['"a.h"', '"b.h"'], "b.h": [], "b.c": ['"b.h"', '"a.h"']}
    write_sources(tmp_path, {f"engine/base/{name}": each for name, each in sources.items()})
    assert find_circle(tmp_path) == ["engine/base/a", "engine/base/b"]
