"""What the banner on each field says before a match, and after each round."""

from collections.abc import Sequence
from typing import NamedTuple

from ...locale.language import Language
from ...players.table import WinsAndLosses
from ..screen.banner import Tone
from .faces_view import playing_style, rung_name
from .ladder import RUNGS
from .rules import Match, VersusRound
from .saved import Terms


class BannerText(NamedTuple):
    """With no title there is no banner."""

    title: str = ""
    lines: tuple[str, ...] = ()
    tone: Tone = Tone.PLAIN

    def with_more(self, *lines: str) -> "BannerText":
        return self._replace(lines=(*self.lines, *lines))


def attack_hint(_: Language) -> str:
    return _("Every line you burn sends chips to your opponent. Chains send more.")


def won_and_lost(_: Language, results: WinsAndLosses) -> str:
    return _("Matches won: {won}, lost: {lost}", won=results.won, lost=results.lost)


def introduction(_: Language, terms: Terms, side: int) -> BannerText:
    rung, _player, level = terms.sides[side]
    if rung:
        return BannerText(rung_name(_, rung), (playing_style(_, rung),))
    title = _("Level {level}", level=level)
    if terms.ladder_rung:
        title = _("Rung {n} of {count}", n=terms.ladder_rung, count=len(RUNGS))
    aim = _("Burn all your targets before your opponent does!")
    return BannerText(
        title, (aim, attack_hint(_), "", _("Your keys are shown between the fields."))
    )


def round_verdict(
    _: Language, terms: Terms, names: Sequence[str], play: VersusRound, side: int
) -> BannerText:
    reason = (_reason(_, play, side, names[1 - side]),)
    if play.winner is None:
        return BannerText(_("Draw"), reason, Tone.DRAWN)
    if play.winner == side:
        title = _("{name} wins the round", name=names[side])
        return BannerText(title, reason, _winners_tone(terms, side))
    return BannerText(_("Round lost"), reason, Tone.LOST)


def match_verdict(
    _: Language,
    terms: Terms,
    names: Sequence[str],
    match: Match,
    play: VersusRound,
    winner: int | None,
    side: int,
) -> BannerText:
    if winner is None:
        if match.given_up:
            return BannerText(_("Match stopped"), tone=Tone.DRAWN)
        return BannerText(_("Match drawn"), (_("Three drawn rounds in a row"),), Tone.DRAWN)
    if not match.given_up:
        reason = _reason(_, play, side, names[1 - side])
    else:
        reason = _("{name} gave up", name=names[1 - side]) if winner == side else _("You gave up")
    banner = BannerText(_("Defeat"), (reason,), Tone.LOST)
    if winner == side:
        banner = BannerText(
            _("{name} wins!", name=names[side]), (reason,), _winners_tone(terms, side)
        )
        if terms.ladder_rung == RUNGS[-1] and side in terms.people:
            top = _("You have reached the top of the ladder. The crown is yours!")
            banner = BannerText(_("Champion!"), (top,), Tone.WON)
    if side in terms.people and not terms.has_one_player_twice:
        return banner.with_more(won_and_lost(_, terms.results(side)))
    return banner


def _winners_tone(terms: Terms, side: int) -> Tone:
    """A person who has lost to the computer must not take its banner for their own victory."""
    return Tone.DRAWN if terms.people == [1 - side] else Tone.WON


def _reason(_: Language, play: VersusRound, side: int, opponent: str) -> str:
    """Why the round ended, as this side sees it."""
    own, other = play.games[side], play.games[1 - side]
    if own.won:
        return _("All targets are burnt")
    if own.lost:
        return _("No room at the top for a new pair")
    if other.won:
        return _("{name} burnt all the targets first", name=opponent)
    return _("{name} had no room for a new pair", name=opponent)
