"""Brings each .po file up to date with the source, and compiles it.

New texts are added untranslated, and texts that the source has lost are dropped.
"""

import ast
import json
import re
import struct
from itertools import accumulate
from pathlib import Path

from . import PROJECT

SOURCE = PROJECT / "common"

# An English text, or its singular and plural; and the forms of its translation.
Key = tuple[str, ...]
Catalogue = dict[Key, list[str]]

HEADER: Key = ("",)
_TEXTS_TAKEN = {"_": 1, "language": 1, "Message": 1, "plural": 2, "Plural": 2}


def texts_in_source() -> dict[Key, str]:
    """Every text that is translated, with the first file that has it."""
    found: dict[Key, str] = {}
    for file in sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py")):
        calls = [
            n for n in ast.walk(ast.parse((SOURCE / file).read_bytes())) if isinstance(n, ast.Call)
        ]
        for call in calls:
            taken = _TEXTS_TAKEN.get(ast.unparse(call.func).rpartition(".")[2], 0)
            if key := tuple(str(a.value) for a in call.args[:taken] if isinstance(a, ast.Constant)):
                found.setdefault(key, file)
    return found


def read_po(path: Path) -> Catalogue:
    catalogue = {}
    for block in path.read_text("utf-8").strip().split("\n\n"):
        fields: list[list[str]] = []
        for line in block.splitlines():
            if line.startswith('"'):
                fields[-1][1] += json.loads(line)
            elif not line.startswith("#"):
                name, quoted = line.split(" ", 1)
                fields.append([name, json.loads(quoted)])
        key = tuple(text for name, text in fields if name.startswith("msgid"))
        catalogue[key] = [text for name, text in fields if name.startswith("msgstr")]
    return catalogue


def write_po(path: Path, catalogue: Catalogue, files: dict[Key, str]) -> None:
    blocks = []
    for key, forms in catalogue.items():
        names = ["msgid", "msgstr"]
        if len(key) > 1:
            names = ["msgid", "msgid_plural", *(f"msgstr[{n}]" for n in range(len(forms)))]
        lines = [f"#: {files[key]}"] if key in files else []
        for name, text in zip(names, [*key, *forms], strict=True):
            parts = text.splitlines(keepends=True) or [""]
            lines.append(f"{name} " + "\n".join(json.dumps(p, ensure_ascii=False) for p in parts))
        blocks.append("\n".join(lines))
    path.write_bytes(("\n\n".join(blocks) + "\n").encode())


def compiled(catalogue: Catalogue) -> bytes:
    """The .mo file: a header, two tables of (length, offset), and the texts."""
    pairs = sorted(
        ("\0".join(key).encode(), "\0".join(forms).encode())
        for key, forms in catalogue.items()
        if all(forms)
    )
    texts, count = [text for column in zip(*pairs, strict=True) for text in column], len(pairs)
    offsets = accumulate((len(text) + 1 for text in texts), initial=28 + 16 * count)
    tables = (struct.pack("<II", len(t), at) for t, at in zip(texts, offsets, strict=False))
    header = struct.pack("<7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0)
    return header + b"".join(tables) + b"".join(text + b"\0" for text in texts)


def main() -> None:
    files = texts_in_source()
    for path in sorted(SOURCE.glob("locale/*.po")):
        old = read_po(path)
        plurals = int(re.findall(r"nplurals=(\d)", old[HEADER][0])[0])
        catalogue = {
            key: old.get(key, [""] * (plurals if key[1:] else 1)) for key in (HEADER, *files)
        }
        write_po(path, catalogue, files)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        for key in (key for key, forms in catalogue.items() if not all(forms)):
            print(f"{path.name}: untranslated: {key[0]}")


if __name__ == "__main__":
    main()
