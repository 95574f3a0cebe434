"""Reading another folder's records, and merging them into this one's."""

import os
from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ...locale.message import Message, Refusal, cause_of
from .. import container
from ..container import Sections
from ..copies import BACKUP, MAIN
from ..files import disk
from ..notices import cannot_read, too_large
from ..records import Records
from . import history
from .rules import Counts, Entries


class Source(NamedTuple):
    """Records to import."""

    path: Path
    copies: list[Sections]
    side_files: Mapping[str, bytes] = MappingProxyType({})


def read_source(path: Path) -> Source:
    """Read a records file, or both of a folder's. Raises Refusal."""
    if not os.path.isdir(path):
        return Source(path, [_read(path)])
    copies, refusals = [], []
    for file in (path / MAIN, path / BACKUP):
        if os.path.lexists(file):
            try:
                copies.append(_read(file))
            except Refusal as refusal:
                refusals.append(refusal)
    if not copies:
        absent = Message("There is no records.dat in the folder {folder}.", folder=str(path))
        raise refusals[0] if refusals else Refusal(absent)
    if history.descends(copies[0], copies[-1]):
        copies.pop()
    return Source(path, copies)


def with_side_files(source: Source, records: Records) -> Source:
    """Add the valid side files, such as replays, that belong to the source's entries."""
    rules = records.rules()
    folder = source.path if os.path.isdir(source.path) else source.path.parent
    files = {
        file.name: file
        for sections in map(records.upgraded, source.copies)
        for tag, rule in rules.items()
        if isinstance(rule, Entries)
        for file in rule.files(sections.get(tag, b""))
    }
    found = {name: data for name, file in files.items() if (data := file.read(folder))}
    return source._replace(side_files=found)


def import_into(records: Records, source: Source) -> list[Message]:
    """Merge, and return what to tell the player."""
    rules = records.rules()
    added: Counter[Message] = Counter()
    left_out = 0
    counts_grew = False
    for theirs in map(records.upgraded, source.copies):
        left_out_here = 0
        for tag, rule in rules.items():
            if not (payload := theirs.get(tag)):
                continue
            ours = records.get(tag)
            if isinstance(rule, Entries):
                merged = rule.merge(ours, payload)
                left_out_here += merged.left_out
                for file in rule.files(merged.payload):
                    if data := source.side_files.get(file.name):
                        # The record of an unfinished game grows as the game goes on.
                        longer = 0 < len(file.read(records.side_files.folder)) < len(data)
                        records.side_files.put(file.name, data, overwrite=longer)
                added.update(merged.added)
                if merged.payload != ours:
                    records.change(tag, partial(_with_entries, rule, payload))
                    records.side_files.remove_unlisted(tag, rule.files, ours, merged.payload)
            elif isinstance(rule, Counts) and rule.merge(ours, payload) != ours:
                counts_grew = True
                records.change(tag, partial(_with_counts, rule, payload))
        left_out = max(left_out, left_out_here)  # A folder's two copies mostly hold the same.

    name = source.path.name or str(source.path)
    report = [
        Message("{entries} added: {count}.", entries=title, count=count)
        for title, count in added.items()
    ]
    if counts_grew:
        report.append(
            Message("Your statistics were updated where the other file had higher totals.")
        )
    if report:
        report.insert(0, Message("{file} has been merged into your records.", file=name))
    else:
        report.append(Message("{file} has nothing to add to your records.", file=name))
    if left_out:
        report.append(Message("Results that did not make the top ten: {count}.", count=left_out))
    return report


def _with_entries(rule: Entries, theirs: bytes, ours: bytes) -> bytes:
    return rule.merge(ours, theirs).payload


def _with_counts(rule: Counts, theirs: bytes, ours: bytes) -> bytes:
    return rule.merge(ours, theirs)


def _read(path: Path) -> Sections:
    try:
        data = disk.read(path, container.MAX_SIZE)
        if data is not None:
            return container.unpack(data)
        trouble = cannot_read(str(path), Message("there is no such file or folder"))
    except container.Damaged:
        trouble = Message(
            "{file} is damaged, or is not a records file from these games.", file=path.name
        )
    except container.Newer:
        trouble = Message("{file} was saved by a newer version of the games.", file=path.name)
    except disk.TooLarge:
        trouble = too_large(path.name, container.MAX_MEGABYTES)
    except OSError as error:
        trouble = cannot_read(str(path), cause_of(error))
    raise Refusal(trouble)
