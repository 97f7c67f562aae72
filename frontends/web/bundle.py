"""Puts the page, its styles, its scripts and the WebAssembly into one file.

Usage: bundle.py WASM_FOLDER OUTPUT
"""

import base64
import gzip
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).parent
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.M)
EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.M)
INSERTION = re.compile(r"<!-- insert (\S+) -->")


def link(entry: Path) -> str:
    """A page on disk may not import files, so each module becomes a function, after its imports."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> str:
        if path not in modules:
            text = path.read_text("utf-8")
            names = ", ".join(EXPORT.findall(text))
            text = IMPORT.sub(lambda m: f"const {m[1]} = {add(resolve(path, m[2]))};", text)
            modules[path] = f"(() => {{\n{EXPORT.sub('', text)}return {{ {names} }};\n}})()"
        return f"module{list(modules).index(path)}"

    add(entry.resolve())
    return "".join(f"const module{i} = {text};\n" for i, text in enumerate(modules.values()))


def resolve(importer: Path, name: str) -> Path:
    return (importer.parent / name).resolve()


def content(name: str, wasm_folder: Path) -> str:
    if name.endswith(".wasm"):
        return base64.b64encode(gzip.compress((wasm_folder / name).read_bytes(), mtime=0)).decode()
    return link(SOURCE / name) if name.endswith(".js") else (SOURCE / name).read_text("utf-8")


def main(wasm_folder: Path, output: Path) -> None:
    page = (SOURCE / "index.html").read_text("utf-8")
    output.write_text(INSERTION.sub(lambda m: content(m[1], wasm_folder), page), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
