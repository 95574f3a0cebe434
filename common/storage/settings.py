"""Declaring settings, and keeping their values in settings.ini."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, TypeVar, cast

from ..locale.message import Message, Refusal, cause_of
from .files import disk
from .files.lock import lock_beside
from .ini import Document, NotText, plain_key
from .notices import Notices, cannot_read, kept_as, too_large
from .writer import Writer

_T = TypeVar("_T")

_MAX_MEGABYTES = 1
_MAX_QUOTED = 40  # characters of a bad value that a message repeats
_MAX_MISPLACED = 5  # messages about keys in the wrong section
_YES = ("yes", "true", "on", "1", "да")
_NO = ("no", "false", "off", "0", "нет")


class Setting(Generic[_T]):
    """One key of settings.ini, with its section and key in lower case.

    `parse` raises ValueError for a bad value. In a `plain` value, `;` and `#` start no comment.
    Once any key of a `group` is in the file, the group's absent keys read as `parse("")`.
    """

    def __init__(
        self,
        section: str,
        key: str,
        default: _T,
        comment: str,
        parse: Callable[[str], _T],
        write: Callable[[_T], str] = str,
        *,
        plain: bool = False,
        group: str = "",
    ) -> None:
        self.section = section
        self.key = key
        self.default = default
        self.comment = comment
        self.parse = parse
        self.write = write
        self.plain = plain
        self.group = group

    def __repr__(self) -> str:
        return f"<Setting [{self.section}] {self.key}>"


def flag(section: str, key: str, default: bool, comment: str) -> Setting[bool]:
    """Yes or no."""

    def parse(value: str) -> bool:
        return _one_of(_YES + _NO, value) in _YES

    return Setting(section, key, default, comment, parse, lambda on: "yes" if on else "no")


def number(
    section: str, key: str, default: int, allowed: range, comment: str, units: Sequence[str] = ()
) -> Setting[int]:
    """A whole number, which one of the `units` may follow."""

    def parse(value: str) -> int:
        for unit in units:
            value = value.lower().rstrip().removesuffix(unit)
        # Older Pythons take seconds over a megabyte of digits.
        if len(value) > _MAX_QUOTED or int(value) not in allowed:
            raise ValueError(value)
        return int(value)

    return Setting(section, key, default, comment, parse)


def percentage(section: str, key: str, default: int, comment: str) -> Setting[int]:
    """From 0 to 100, with or without a percent sign."""
    return number(section, key, default, range(101), comment, units=["%"])


def choice(
    section: str, key: str, default: str, allowed: Sequence[str], comment: str
) -> Setting[str]:
    """One of a few words, in any letter case."""
    return Setting(section, key, default, comment, lambda value: _one_of(allowed, value))


def text(section: str, key: str, default: str, comment: str, *, group: str = "") -> Setting[str]:
    """Any one line, such as a name or a path."""
    return Setting(section, key, default, comment, str, plain=True, group=group)


def _one_of(words: Sequence[str], value: str) -> str:
    return words[[word.lower() for word in words].index(value.strip().lower())]


class Settings:
    """The current values: the file as it was at launch, plus this program's changes since."""

    def __init__(
        self,
        folder: Path,
        declared: Sequence[Setting[Any]],
        writer: Writer,
        notices: Notices,
        read_only: bool,
    ) -> None:
        self._path = folder / "settings.ini"
        self._writer = writer
        self._notices = notices
        self._values: dict[Setting[Any], Any] = {setting: setting.default for setting in declared}
        self._queued: deque[dict[Setting[Any], Any]] = deque()
        self._unsaved: dict[Setting[Any], Any] = {}  # Only the writer's thread changes this.
        self._unreadable: Message | None = None  # Reported once the file has been moved aside.
        try:
            document = self._read()
        except OSError as error:
            notices.tell(cannot_read(self._path.name, cause_of(error)))
            return
        except Refusal as refusal:
            document, self._unreadable = None, refusal.message
            if read_only:
                notices.tell(refusal.message)
        if document:
            for complaint in self._load(document, self._values):
                notices.tell(complaint)
            for complaint in islice(_misplaced(document, declared), _MAX_MISPLACED):
                notices.tell(complaint)
        if not document or document.was_windows_1251:
            writer.save(self._save)

    def __iter__(self) -> Iterator[Setting[Any]]:
        return iter(self._values)

    def __getitem__(self, setting: Setting[_T]) -> _T:
        return cast(_T, self._values[setting])

    def __setitem__(self, setting: Setting[_T], value: _T) -> None:
        """Change a value, and save it in the background."""
        if value != self[setting]:
            self.save({setting: value})

    def save(self, values: Mapping[Setting[Any], Any]) -> None:
        """Set and write all of these, even those that have not changed."""
        if undeclared := values.keys() - self._values.keys():
            raise KeyError(*undeclared)
        self._values = {**self._values, **values}
        self._queued.append(dict(values))
        self._writer.save(self._save)

    def reload(self, settings: Iterable[Setting[Any]]) -> None:
        """Read these from the file again, in case another window has changed them.

        Nothing changes while the file cannot be read, or lacks changes that were made here.
        """
        if self._queued or self._unsaved:
            return
        with suppress(OSError, Refusal):
            if document := self._read():
                self._load(document, settings)

    def as_text(self, overrides: Mapping[Setting[Any], Any] = MappingProxyType({})) -> str:
        """Every declared setting as INI text, without comments."""
        document = Document()
        for setting, value in {**self._values, **overrides}.items():
            _set(document, setting, value, comment="")
        return "".join(f"{line}\n" for line in document.lines())

    def _read(self) -> Document | None:
        """The file, or None if there is none. Raises Refusal if it cannot be used."""
        try:
            data = disk.read(self._path, _MAX_MEGABYTES << 20)
            document = None if data is None else Document(data)
        except disk.TooLarge:
            raise Refusal(too_large(self._path.name, _MAX_MEGABYTES)) from None
        except NotText:
            raise Refusal(cannot_read(self._path.name, Message("it is not a text file"))) from None
        if document and document.was_windows_1251:
            self._notices.tell_once(
                Message(
                    "settings.ini was not in UTF-8, so it was read as Windows-1251. "
                    "Check the name and the paths in it."
                )
            )
        return document

    def _load(self, document: Document, settings: Iterable[Setting[Any]]) -> list[Message]:
        """Load the file's values, and return a message for each invalid one."""
        groups = self._groups_in(document)
        values = {setting: setting.default for setting in settings}
        complaints = []
        for setting in values:
            value = _get(document, setting)
            if value is None and setting.group not in groups:
                continue
            try:
                values[setting] = setting.parse(value or "")
            except (ValueError, Refusal):
                complaints.append(_bad_value(setting, value or ""))
        self._values = self._values | values
        return complaints

    def _groups_in(self, document: Document) -> set[str]:
        return {s.group for s in self._values if s.group and _get(document, s) is not None}

    # The rest runs on the writer's thread.

    def _save(self) -> None:
        while self._queued:
            self._unsaved.update(self._queued[0])
            self._queued.popleft()  # Only now, so that `reload` always finds it in one of the two.
        try:
            with lock_beside(self._path):
                document = self._read_or_move_aside()
                if not document:
                    self._write(Document(), self._values)
                elif self._unsaved or document.was_windows_1251:
                    self._write(document, self._with_new_groups(document))
        finally:
            if self._unreadable:
                self._notices.tell_once(self._unreadable)
        self._unsaved.clear()

    def _read_or_move_aside(self) -> Document | None:
        try:
            return self._read()
        except Refusal as refusal:
            name = disk.move_aside(self._path, "damaged")
            self._notices.tell(kept_as(refusal.message, name))
            self._unreadable = None
            return None

    def _with_new_groups(self, document: Document) -> dict[Setting[Any], Any]:
        """The unsaved values, plus the defaults of any group that is new to the file.

        Once one key of a group is in the file, the group's missing keys would read as empty.
        """
        new = {setting.group for setting in self._unsaved} - self._groups_in(document) - {""}
        return {s: s.default for s in self._values if s.group in new} | self._unsaved

    def _write(self, document: Document, values: Mapping[Setting[Any], Any]) -> None:
        for setting, value in values.items():
            _set(document, setting, value, setting.comment)
        data = document.to_bytes()
        if len(data) > _MAX_MEGABYTES << 20:
            raise Refusal(
                Message("The settings are too large to save. Changes will be lost on exit.")
            )
        disk.replace(self._path, data)


def _get(document: Document, setting: Setting[Any]) -> str | None:
    return document.get(setting.section, setting.key, plain=setting.plain)


def _set(document: Document, setting: Setting[_T], value: _T, comment: str) -> None:
    written = setting.write(value)
    document.set(setting.section, setting.key, written, plain=setting.plain, comment=comment)


def _bad_value(setting: Setting[Any], value: str) -> Message:
    return Message(
        "settings.ini: “{value}” is not a valid value for {key} in [{section}]. "
        "The default is used.",
        value=_quoted(value),
        key=setting.key,
        section=setting.section,
    )


def _misplaced(document: Document, declared: Sequence[Setting[Any]]) -> Iterator[Message]:
    """Messages about known keys in the wrong section. Keys misplaced together share one."""
    names = {plain_key(setting.key): setting.key for setting in declared}
    homes: dict[str, list[str]] = {}
    for setting in declared:
        homes.setdefault(setting.key, []).append(setting.section)
    strays: dict[tuple[str, str], list[str]] = {}
    for section, written in document.places():
        if (key := names.get(written)) and section not in homes[key]:
            home = " / ".join(f"[{name}]" for name in homes[key])
            strays.setdefault((section, home), []).append(key)
    for (section, home), keys in strays.items():
        place = Message("in [{section}]", section=_quoted(section))
        yield Message(
            "settings.ini: move {keys} to {home}. This has no effect {place}.",
            keys=", ".join(keys),
            home=home,
            place=place if section else Message("above the first section"),
        )


def _quoted(text: str) -> str:
    shown = "".join(filter(str.isprintable, text[:_MAX_QUOTED]))
    return shown + "…" * (len(text) > _MAX_QUOTED)
