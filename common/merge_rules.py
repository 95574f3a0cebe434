"""What the storage needs to know about both games' sections: how to merge and to upgrade them."""

from typing import TYPE_CHECKING

from .players.player import TAG
from .settings import PLAYER
from .storage.container import Sections
from .storage.settings import Settings

if TYPE_CHECKING:
    from .storage.merging.rules import Rules

# The sections that releases 1.0 and 1.1 wrote, and that are now kept with the players.
OLD_TAGS = {
    *("FGAM", "FNAM", "FPZL", "FPZG", "FTUT", "FDUL", "FDGM", "FDAY", "FPAR", "FDAT"),
    *("LGAM", "LVRS", "WAIT", "KEPT"),
}
_TABLES_OF_TEN = ("FR", "LW")


def merge_rules() -> "Rules":
    """Import and return the rules. This is deferred because few launches need them."""
    from .foxhunt import saved as foxhunt
    from .lines import saved as lines
    from .players.merging import PlayersRule

    return {**foxhunt.RULES, **lines.RULES, TAG: PlayersRule([*foxhunt.PARTS, *lines.PARTS])}


def upgrade(sections: Sections, ours: Sections, settings: Settings) -> Sections:
    """Convert sections to the current format. Returns the same object if nothing is old.

    Old files have unfinished games with no owner. If a player in `ours`, the records in use,
    already has such a game, it goes to that player.
    """
    old = {tag: data for tag, data in sections.items() if tag in OLD_TAGS}
    if TAG not in sections:  # The names in Records and Winners are taken only the first time.
        old |= {tag: data for tag, data in sections.items() if tag.startswith(_TABLES_OF_TEN)}
    if not old:
        return sections
    from .players.merging import PlayersRule
    from .upgrade import converted

    rule = merge_rules()[TAG]
    assert isinstance(rule, PlayersRule)
    players = converted(old, sections.get(TAG, b""), ours.get(TAG, b""), settings[PLAYER], rule)
    return {tag: data for tag, data in sections.items() if tag not in OLD_TAGS} | {TAG: players}
