"""A tolerant INI parser that edits single lines and leaves the rest of the file alone.

configparser would drop their comments, and take an indented key for part of the value above.
"""

import json
import os
import re
from typing import NamedTuple

_LINE_END = re.compile(r"\r?\r?\n|\r")
_HEADER = re.compile(r"\s*\[([^\]]*)\]")
_ENTRY = re.compile(r"([^=:;#]+)[=:]")
_COMMENTED = re.compile(r"""\s*(?:"[^"]*"|'[^']*')?[^;#]*""")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_PLAIN_HEADER = re.compile(r"\[ *[A-Za-z]{3,} *\]")


class NotText(Exception):
    """The bytes are not an INI file in any known encoding."""


class _Section(NamedTuple):
    name: str  # in lower case
    lines: list[str]


class Document:
    """The lines of one file. Pass section and key names in lower case."""

    def __init__(self, data: bytes = b"") -> None:
        """Read the bytes of a file. Raises NotText."""
        text, self.was_windows_1251 = _decode(data)
        line_end = _LINE_END.search(text)
        self._line_end = line_end[0][-2:] if line_end else os.linesep
        self._sections = [_Section("", [])]
        self._values: dict[tuple[str, str], str] = {}
        lines = _LINE_END.split(text)
        for line in lines if lines[-1] else lines[:-1]:
            self._read_line(line)

    def get(self, section: str, key: str, *, plain: bool) -> str | None:
        """A value without its quotes, and unless it is `plain`, without its comment."""
        raw = self._values.get((section, plain_key(key)))
        return None if raw is None else _read_value(raw, plain)

    def set(self, section: str, key: str, value: str, *, plain: bool, comment: str = "") -> None:
        """Change the key's last line, which is the one in effect, or add it under `comment`."""
        raw = _write_value(value, plain)
        if (section, plain_key(key)) in self._values:
            self._change(section, plain_key(key), raw, plain)
        else:
            self._add(section, key, raw, comment)
        self._values[section, plain_key(key)] = raw

    def places(self) -> list[tuple[str, str]]:
        """Every section and `plain_key`. Keys above the first section are in section ""."""
        return list(self._values)

    def lines(self) -> list[str]:
        return [line for section in self._sections for line in section.lines]

    def to_bytes(self) -> bytes:
        """UTF-8, with the line ends that the file had."""
        text = "".join([line + self._line_end for line in self.lines()])
        return text.encode("utf-8", "surrogatepass")

    def _read_line(self, line: str) -> None:
        if header := _HEADER.match(line):
            self._sections.append(_Section(header[1].strip().lower(), []))
        elif entry := _ENTRY.match(line):
            self._values[self._sections[-1].name, plain_key(entry[1])] = line[entry.end() :]
        self._sections[-1].lines.append(line)

    def _change(self, section: str, key: str, raw: str, plain: bool) -> None:
        lines, index, entry = [
            (lines, index, entry)
            for name, lines in self._sections
            if name == section
            for index, line in enumerate(lines)
            if (entry := _ENTRY.match(line)) and plain_key(entry[1]) == key
        ][-1]
        comment = "" if plain else _split_comment(lines[index][entry.end() :])[1]
        lines[index] = " ".join(filter(None, (entry[0], raw, comment)))

    def _add(self, section: str, key: str, raw: str, comment: str) -> None:
        lines = next((lines for name, lines in reversed(self._sections) if name == section), None)
        if lines is None:
            above = self._sections[-1].lines
            if above and above[-1].strip():
                above.append("")
            lines = [f"[{section}]"]
            self._sections.append(_Section(section, lines))
        # What follows the last key may be a comment on the next section.
        end = 1 + max((index for index, line in enumerate(lines) if _ENTRY.match(line)), default=0)
        remarks = [f"; {remark}" for remark in comment.splitlines()]
        lines[end:end] = [*remarks, f"{key} = {raw}".rstrip()]


def without_comment(text: str) -> str:
    """A value without its trailing comment, spaces and quotes: `"3" ; sea` gives `3`."""
    return _unquote(_split_comment(text)[0])


def plain_key(key: str) -> str:
    """The same for `turn_back`, `Turn-Back` and `turn back`."""
    return re.sub(r"[\s_-]", "", key.lower())


def _split_comment(raw: str) -> tuple[str, str]:
    value = _COMMENTED.match(raw)
    assert value  # Every part of the pattern may be empty.
    return value[0], raw[value.end() :]


def _unquote(raw: str) -> str:
    raw = raw.strip()
    return raw[1:-1] if len(raw) > 1 and raw[0] == raw[-1] and raw[0] in "\"'" else raw


def _read_value(raw: str, plain: bool) -> str:
    return _unquote(raw) if plain else without_comment(raw)


def _write_value(value: str, plain: bool) -> str:
    value = _LINE_END.sub("", value)
    spellings = (value, f'"{value}"', f"'{value}'")
    return next((raw for raw in spellings if _read_value(raw, plain) == value), value)


def _decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether it had to be read as Windows-1251, as version 1.0 allowed."""
    encoding = json.detect_encoding(data)
    try:
        text, old = (
            data.decode(encoding, "surrogatepass" if encoding == "utf-8" else "replace"),
            False,
        )
    except UnicodeDecodeError:
        text, old = data.decode("cp1251", "replace"), True
    if _CONTROL.search(text) and not _PLAIN_HEADER.search(text):
        raise NotText
    # A crash pads a file with zeros, joined files have a BOM inside, and DOS ends one with Ctrl-Z.
    return text.replace("\0", "").replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x1a"), old
