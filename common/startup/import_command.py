"""--import-records: a merge with no window."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..locale.language import Language
from ..locale.message import Message, Refusal
from ..merge_rules import merge_rules, upgrade
from ..players.roster import Players
from ..settings import LANGUAGE
from ..storage.merging.importing import import_into, read_source, with_side_files
from ..storage.settings import Setting
from ..storage.store import Store
from .console import say
from .flags import Flags


def import_command(folder: Path, flags: Flags, declared: Sequence[Setting[Any]]) -> int:
    """Returns the exit status. A refused file leaves the data folder untouched."""
    _ = Language(flags.lang or Store(folder, declared, read_only=True).settings[LANGUAGE])

    def text(messages: list[Message]) -> str:
        return "".join(f"{_(message)}\n" for message in messages)

    try:
        source = read_source(Path(os.path.expanduser(flags.import_records or "")))
    except Refusal as refusal:
        say(text([refusal.message]), sys.stderr)
        return 1
    store = Store(folder, declared, rules=merge_rules, upgrade=upgrade)
    try:
        if store.records.backup_offered:  # Nobody can be asked, and restoring loses nothing.
            store.records.answer_backup(True)
            store.tell(
                Message("records.dat is missing, so your records were restored from records.bak.")
            )
        players = Players(store)
        report = import_into(store.records, with_side_files(source, store.records))
        players.follow_renames()
    finally:
        store.close()
    problems = store.take_notices() + [
        Message("{name} has more results. You can import it too.", name=name)
        for name in store.records.unmerged
        if name != source.path.name
    ]
    if store.records.unsaved:
        say(text([*problems, Message("The imported records could not be saved.")]), sys.stderr)
        return 1
    say(text(report), sys.stdout)
    say(text(problems), sys.stderr)
    return 0
