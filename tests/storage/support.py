"""What the storage tests share: some settings like the games' own, and ways to look at a folder."""

from common.storage.ini import without_comment
from common.storage.settings import Setting, choice, flag, number, text
from common.storage.store import Store


def _background(value):
    bare = without_comment(value)
    return int(bare) if bare.isdecimal() else value


LANGUAGE = choice("general", "language", "auto", ("auto", "ru", "en"), "auto, ru or en.")
PLAYER = text("general", "player", "", "Your name.")
FOXES = number("foxhunt", "foxes", 5, range(1, 100), "How many foxes.\nFrom 1 to 99.")
DIAGONALS = flag("foxhunt", "diagonals", True, "Bearings count diagonals.")
MUSIC = flag("foxhunt", "music", False, "Start with music.")
BACKGROUND = Setting("lines", "background", 1, "A number or a path.", _background, plain=True)
TRACKS = [text("music", f"track{n}", f"builtin:{n}", "A tune.", group="tracks") for n in (1, 2, 3)]
DECLARED = [LANGUAGE, PLAYER, FOXES, DIAGONALS, MUSIC, BACKGROUND, *TRACKS]

USUAL_FILES = {"records.dat", "records.bak", "settings.ini"}


def look(folder):
    """The folder as the next launch would find it."""
    return Store(folder, DECLARED, read_only=True)


def told(store):
    return [str(notice) for notice in store.take_notices()]


def files(folder):
    """The bytes of each file, by name."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def append(store, payload, tag="LIST"):
    """A change that shows if it is applied twice."""
    store.records.change(tag, lambda old: old + payload)
