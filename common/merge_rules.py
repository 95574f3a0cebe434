"""How each section of records.dat is merged, as both games declare it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .storage.merging.rules import Rules


def merge_rules() -> "Rules":
    """The rules are loaded by this call, since few launches need them."""
    from .foxhunt import saved as foxhunt
    from .lines import saved as lines
    from .players.merging import PlayersRule
    from .players.player import TAG

    return {**foxhunt.RULES, **lines.RULES, TAG: PlayersRule([*foxhunt.PARTS, *lines.PARTS])}
