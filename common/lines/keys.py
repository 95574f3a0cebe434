"""The keys of Lines. Each mode asks the table only for the kinds of action that it knows."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from ..key_spelling import write_keys
from ..locale.message import Message
from ..storage.settings import Setting, Settings
from ..ui.keyboard.table import WINDOW_KEYS, KeyTable
from .events import Action
from .settings import LEFT_KEYS, RIGHT_KEYS, SOLO_KEYS

KeySetting = Setting[tuple[str, ...]]


class Pausing(Enum):
    """What a key can do to the pause."""

    TOGGLE = auto()
    PAUSE = auto()
    RESUME = auto()


class LeftPlayer(Enum):
    """The steering of the left field, when two people share the keyboard."""

    LEFT = Action.LEFT
    RIGHT = Action.RIGHT
    DOWN = Action.DOWN
    ROTATE = Action.ROTATE
    ROTATE_BACK = Action.ROTATE_BACK
    DROP = Action.DROP


class RightPlayer(Enum):
    """The steering of the right field, when two people share the keyboard."""

    LEFT = Action.LEFT
    RIGHT = Action.RIGHT
    DOWN = Action.DOWN
    ROTATE = Action.ROTATE
    ROTATE_BACK = Action.ROTATE_BACK
    DROP = Action.DROP


class Practising(Enum):
    """The help that only a practice game gives."""

    TAKE_BACK = auto()
    HINT = auto()


class Viewing(Enum):
    """What can be done to a replay while it is watched."""

    PLAY_OR_PAUSE = auto()
    SLOWER = auto()
    FASTER = auto()
    PREVIOUS_PAIR = auto()
    NEXT_PAIR = auto()
    PREVIOUS_LEVEL = auto()
    NEXT_LEVEL = auto()
    START = auto()
    END = auto()
    PLAY_ON = auto()
    SAVE_COPY = auto()
    LEAVE = auto()


class Choosing(Enum):
    """Moving about the map of the stages, into a stage and out of it."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    OPEN = auto()
    LEAVE = auto()


FIXED_KEYS: Mapping[Enum, tuple[str, ...]] = {
    **WINDOW_KEYS,
    Pausing.TOGGLE: ("Pause", "P"),
    Pausing.PAUSE: ("Escape",),
    Pausing.RESUME: ("Return",),
    Practising.TAKE_BACK: ("Ctrl+Z",),
    Practising.HINT: ("F3",),
    Viewing.PLAY_OR_PAUSE: ("space", "Return", "Pause", "P"),
    Viewing.SLOWER: ("Down",),
    Viewing.FASTER: ("Up",),
    Viewing.PREVIOUS_PAIR: ("Left",),
    Viewing.NEXT_PAIR: ("Right",),
    Viewing.PREVIOUS_LEVEL: ("Prior",),
    Viewing.NEXT_LEVEL: ("Next",),
    Viewing.START: ("Home",),
    Viewing.END: ("End",),
    Viewing.PLAY_ON: ("Ctrl+P",),
    Viewing.SAVE_COPY: ("Ctrl+S",),
    Viewing.LEAVE: ("Escape",),
    Choosing.LEFT: ("Left",),
    Choosing.RIGHT: ("Right",),
    Choosing.UP: ("Up",),
    Choosing.DOWN: ("Down",),
    Choosing.OPEN: ("Return", "space"),
    Choosing.LEAVE: ("Escape",),
}
# In the order of each player's settings.
STEERING = tuple(action.value for action in LeftPlayer)
# The actions whose keys can be changed. Within each of the two, no key may be used twice.
ONE_PLAYER: Mapping[Enum, KeySetting] = dict(zip(STEERING, SOLO_KEYS, strict=True))
TWO_PLAYERS: Mapping[Enum, KeySetting] = dict(
    zip([*LeftPlayer, *RightPlayer], LEFT_KEYS + RIGHT_KEYS, strict=True)
)


def key_table(settings: Settings, tell: Callable[[Message], object]) -> KeyTable:
    """The keys in use. `tell` is called for each line of settings.ini that clashes."""
    table = KeyTable(FIXED_KEYS)
    for actions in (ONE_PLAYER, TWO_PLAYERS):
        chosen = {s: settings[s] for s in actions.values() if settings[s] != s.default}
        while clash := _first_clash(_with_defaults(chosen, actions), chosen):
            setting, other = clash
            tell(
                Message(
                    "settings.ini: “{key} = {value}” in [keys] uses the same key as {other}. "
                    "The default is used.",
                    key=setting.key,
                    value=write_keys(chosen.pop(setting)),
                    other=other.key,
                )
            )
        keys = _with_defaults(chosen, actions)
        table.update({action: keys[setting] for action, setting in actions.items()})
    return table


_Keys = Mapping[KeySetting, tuple[str, ...]]


def _with_defaults(chosen: _Keys, actions: Mapping[Enum, KeySetting]) -> _Keys:
    """A default gives up a key that the player has chosen for something else, but not its last."""
    taken = {key for keys in chosen.values() for key in keys}
    return {
        setting: chosen.get(setting)
        or tuple(key for key in setting.default if key not in taken)
        or setting.default
        for setting in actions.values()
    }


def _first_clash(keys: _Keys, chosen: _Keys) -> tuple[KeySetting, KeySetting] | None:
    """A chosen setting, the later of two first, and another that shares a key with it."""
    pairs = ((one, other) for one in reversed([*chosen]) for other in keys if other is not one)
    return next(((one, other) for one, other in pairs if {*keys[one]} & {*keys[other]}), None)
