"""Lines' menus. An item imports its mode or its dialog when it is chosen: a launch needs none."""

from collections.abc import Callable
from functools import partial

from ..dice import GAME_NUMBERS
from ..ui.background_task import BackgroundTask
from ..ui.keyboard.names import on_mac
from ..ui.keyboard.table import WindowAction
from ..ui.menus import Item, Menu
from .keys import Pausing
from .replay.saved import LAST_GAME
from .screen.backdrop import Appearance
from .settings import START_LEVEL
from .solo.setup_saved import Setup
from .window import Window


class Menus:
    """The items of the menu bar, and what each of them does."""

    def __init__(self, window: Window, show_winners: Callable[[], None]) -> None:
        self._window = window
        self._show_winners = show_winners
        self._browser = BackgroundTask(window.root)

    def bar(self) -> list[Menu]:
        window = self._window
        _, keys = window.language, window.keys

        def leaving(command: Callable[[], object]) -> Callable[[], None]:
            return partial(window.before_leaving, command)

        pause = Item(
            _("&Pause"),
            window.choose_pause,
            () if on_mac() else keys[Pausing.TOGGLE],  # a Mac has no Pause key
            checked=lambda: window.is_paused,
            enabled=lambda: window.mode.supports(Pausing.TOGGLE),
        )
        practice_and_replays = [
            Item(_("P&ractice"), leaving(self._ask_number), keys[WindowAction.NUMBERED_GAME]),
            Item(
                _("Watch the &last game"),
                self._watch_last_game,
                enabled=lambda: window.store.records.side_files.has(LAST_GAME),
            ),
            Item(_("&Open replay"), self._open_replay),
            Item(_("&Demo"), self._start_demo),
        ]
        returns = []
        if not window.mode.is_own_game:
            returns = [Item(_("&Back to my game"), leaving(window.go_back))]
        elif window.solo.other_games():
            returns = [Item(_("My &other game"), window.resume_other_game)]
        game: list[Item | Menu | None] = [
            Item(_("&New game"), self._new_game, keys[WindowAction.NEW_GAME]),
            pause,
            Item(_("&Winners"), self._show_winners, keys[WindowAction.RECORDS]),
            Item(_("P&layers"), window.show_players),
            None,
            *returns,
            Item(_("&Versus"), leaving(self._ask_for_match)),
            Item(_("&Stages"), leaving(self._show_stages)),
            Menu(_("P&ractice and replays"), practice_and_replays),
            None,
            Item(_("E&xit"), window.ask_to_close, keys[WindowAction.EXIT]),
        ]
        view = [
            Item(_("&Background"), self._choose_background),
            Item(_("&Appearance"), self._edit_appearance),
            None,
            *window.view_menus(),
        ]
        options = [
            Item(_("&Level"), self._edit_level),
            Item(_("&Keys"), self._edit_keys),
            Item(_("&Music"), window.edit_playlist),
            window.jukebox.effects.menu_item(_, keys, window.tell),
            None,
            Item(_("&Import records"), window.import_records),
        ]
        manual = [
            Item(_("&Rules"), self._show_rules, keys[WindowAction.HELP]),
            Item(_("&About"), window.show_about),
            None,
            Item(_("&Project page"), partial(self._open_link, project=True)),
            Item(_("Author's &site"), partial(self._open_link, project=False)),
        ]
        return [
            Menu(_("&Game"), game),
            Menu(_("&View"), view),
            Menu(_("&Options"), options),
            Menu(_("&Help"), manual),
        ]

    def _new_game(self) -> None:
        window = self._window
        window.act(window.mode.new_game)

    def _ask_number(self) -> None:
        from .solo.dialog import ask_for_practice

        window = self._window

        def play(number: int, level: int) -> None:
            window.switch(window.numbered_game(number, level))

        game, level = window.mode.game, window.settings[START_LEVEL]
        # The number of a ranked game in progress is not given away: it could be rehearsed.
        if game.seed in GAME_NUMBERS and (game.over or not window.mode.is_own_game):
            number, level = game.seed, game.first_level
        else:
            number = Setup.chosen_in(window.settings).deal(level).seed
        ask_for_practice(window.open_dialog(), number, level, play)

    def _ask_for_match(self) -> None:
        from .versus.mode import start

        start(self._window, self._window.mode)

    def _show_stages(self) -> None:
        from .stages.mode import show_map

        self._window.offer_name(partial(show_map, self._window))

    def _start_demo(self) -> None:
        from .solo.demo_mode import Demonstration

        window = self._window
        window.visit(Demonstration(window))

    def _watch_last_game(self) -> None:
        from .replay.mode import watch_last_game

        watch_last_game(self._window)

    def _open_replay(self) -> None:
        from .replay.mode import choose_and_watch

        choose_and_watch(self._window)

    def _edit_level(self) -> None:
        from .solo.dialog import edit_level

        window = self._window
        edit_level(window.open_dialog(), window.settings, lambda: window.mode.settings_changed())

    def _edit_keys(self) -> None:
        from .options.keys_dialog import KeysDialog

        window = self._window
        KeysDialog(
            window.open_dialog(), window.settings, window.keys, lambda: window.mode.keys_changed()
        )

    def _edit_appearance(self) -> None:
        from .solo.dialog import edit_appearance

        window = self._window

        def preview(appearance: Appearance) -> None:
            window.dress(window.wallpaper.picture, appearance)

        edit_appearance(
            window.open_dialog(), window.settings, Appearance.chosen_in(window.settings), preview
        )

    def _choose_background(self) -> None:
        from .options.background_dialog import Gallery

        window = self._window
        Gallery(window.open_dialog(), window.wallpaper)

    def _show_rules(self) -> None:
        from .help.dialog import show_manual

        window = self._window
        show_manual(window.open_dialog(), window.mode.game.min_run, window.mode.help_topic)

    def _open_link(self, project: bool) -> None:
        from ..ui.dialogs import web_links

        window = self._window
        address = web_links.project_page(window.language) if project else web_links.AUTHORS_SITE

        def show_address() -> None:
            web_links.show_address(window.open_dialog(), address)

        web_links.open_link(
            self._browser, address, partial(window.waiting_dialogs.add, show_address)
        )
