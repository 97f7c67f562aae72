"""Each C type name has one meaning in the whole project."""

import re
from collections import defaultdict

from support.paths import ROOT

# Of these, a build takes only one: the instruction sets, the widths of a bitboard, and a
# program that shares no header with the rest.
ALTERNATIVES = re.compile(r"/simd/.*|/lanes_\w+\.h$")
APART = ("frontends/minimal/", "frontends/web/wasm/pthread.h")

TYPEDEF = re.compile(
    r"^typedef (?:[^;{]*\{.*?\}[^;{}]*?(\w+);$"  # with a body
    r"|[^;{(]*\(\*(\w+)\)\([^;]*;"  # a pointer to a function
    r"|[^;{(]*?(\w+)\([^;]*;"  # a function
    r"|(?!struct \w+ \w+;)[^;{(]*?(\w+)(?:\[\w+\])*;)",  # any other
    re.M | re.S,
)


def type_names(text):
    text = re.sub(r"typedef [A-Z_]+\([\w, ]+\)", "typedef macro", text)
    text = re.sub(r" __attribute__\(\(.*\)\)", "", text)
    text = re.sub(r" */\*.*?\*/", "", text, flags=re.S)
    text = re.sub(r"^ +\}.*", "", text, flags=re.M)  # the ends of nested bodies
    return {"".join(groups) for groups in TYPEDEF.findall(text)}


def test_no_type_name_is_defined_twice():
    homes = defaultdict(set)
    for source in [*ROOT.glob("engine/**/*.[ch]"), *ROOT.glob("frontends/**/*.[ch]")]:
        path = str(source.relative_to(ROOT))
        for name in set() if path.startswith(APART) else type_names(source.read_text()):
            homes[name].add(ALTERNATIVES.sub("/*", path))
    assert "Board" in homes
    assert {name: sorted(paths) for name, paths in homes.items() if len(paths) > 1} == {}


def test_every_form_of_typedef_is_seen():
    text = """
typedef struct Later Later;
typedef enum { ONE, TWO } Number; /* a remark; */
typedef struct {
    struct {
        int inner;
    } nested;
} Body;
typedef unsigned __int128 Wide;
typedef char Note[4];
typedef WEIGHTS(float) Made;
typedef bool Handler(int value,
                     Error *error);
typedef void (*Pointer)(void);
"""
    assert type_names(text) == {"Number", "Body", "Wide", "Note", "Made", "Handler", "Pointer"}
