"""The command line. It is the same for both games, except that Lines has --replay."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple, NoReturn

from ..dice import GAME_NUMBERS
from ..digits import whole_number, without_percent
from ..locale.language import LANGUAGES
from ..locale.message import Message, Refusal
from ..players.names import NAME_LIMIT, plain_name
from ..settings import SCALES


class Flags(NamedTuple):
    """What the command line asks for."""

    help: str = ""  # the text to print, if it was asked for
    version: bool = False
    records: bool = False
    show_settings: bool = False
    data_dir: str | None = None
    lang: str | None = None
    scale: int | None = None
    game: int | None = None
    import_records: str | None = None
    replay: str | None = None
    player: str | None = None
    players: bool = False

    @property
    def prints(self) -> bool:
        """Whether something from the data folder is to be printed, in place of a game."""
        return self.records or self.players or self.show_settings


def parse_flags(program: str, description: str, words: Sequence[str]) -> Flags:
    """Raises Refusal for a wrong flag."""
    if not words:
        return Flags()
    import argparse  # a double click should not wait for it

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise Refusal(Message("{error} (see --help).", error=message))

    def number(allowed: Container[int], wanted: str) -> Callable[[str], int]:
        def parse(text: str) -> int:
            if (
                value := whole_number(without_percent(text) if allowed is SCALES else text, allowed)
            ) is None:
                raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")
            return value

        return parse

    def name(text: str) -> str:
        if len(plain_name(text).strip()) > NAME_LIMIT:
            raise argparse.ArgumentTypeError(f"must have at most {NAME_LIMIT} characters")
        return text

    scales = "100, 150, 200 or 300"
    parser = Parser(program, description=description, add_help=False, allow_abbrev=False)
    add = parser.add_argument
    add("-h", "--help", action="store_true", help="print this help")
    add("--version", action="store_true", help="print the version and the optional packages found")
    add("--records", action="store_true", help="print this game's records, one a line")
    add("--players", action="store_true", help="print each player's progress, one a line")
    add("--show-settings", action="store_true", help="print all the settings in force")
    add("--data-dir", metavar="DIR", help="keep records.dat and settings.ini in this folder")
    add("--lang", choices=list(LANGUAGES), help="the language, for this launch only")
    add("--player", metavar="NAME", type=name, help="play as this player, for this launch only")
    add("--scale", metavar="N", type=number(SCALES, scales), help=f"{scales}, for this launch only")
    add(
        "--game",
        metavar="N",
        type=number(GAME_NUMBERS, f"a number from 1 to {GAME_NUMBERS[-1]}"),
        help="play the game of this number, as practice",
    )
    add(
        "--import-records",
        metavar="FILE",
        help="merge in another records.dat, a copy of one, or its folder",
    )
    if program == "lines":
        add("--replay", metavar="FILE", help="watch this replay")
        # A file dropped on the script arrives with no flag.
        add("replay", nargs="?", default=argparse.SUPPRESS, metavar="FILE", help="as --replay")
    flags = Flags(**vars(parser.parse_args(words)))
    if flags.import_records == "":
        parser.error("argument --import-records: must name a file or a folder")
    if flags.replay == "":
        parser.error("argument --replay: must name a file")
    return flags._replace(help=parser.format_help() if flags.help else "")
