"""The trials of what the modes store: their sections, the merge and the replays.

They work on the sample folder, which has every section.
"""

import os
import shutil
import sys
import time
from collections import deque
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path
from random import Random

from common.foxhunt.daily import saved as days
from common.foxhunt.parts_saved import DUELS_WITH_COMPUTER, TRAIL, TrailResult
from common.launch import SETTINGS
from common.lines import snapshot
from common.lines.bot import Bot
from common.lines.replay.file_format import pack_file, unpack_file
from common.lines.replay.playback import Replay
from common.lines.replay.saved import file_of_unfinished, files_of_winners
from common.lines.rules import Action
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.saved import SavedSolo
from common.lines.solo.winners_saved import winners_tag
from common.lines.stages.saved import STAGE_RESULTS, save_result
from common.lines.versus.results_saved import LADDER
from common.locale.message import Refusal
from common.merge_rules import OLD_TAGS, merge_rules, upgrade
from common.players import rows as player_rows
from common.players.player import TAG as PLAYERS
from common.players.roster import Players
from common.storage import container
from common.storage.merging.history import BOOKKEEPING
from common.storage.merging.importing import import_into, read_source, with_side_files
from common.storage.merging.rules import Counts, Entries
from common.storage.store import Store

from ..sample import SAMPLE, copy_sample
from .files import Trial, kept_aside, settle, spoiled, start

_NAME = "Tally-ho"
_OLDER = SAMPLE.with_name("format-1") / "records.dat"
_RELEASE_1_1 = SAMPLE.with_name("release-1.1")
_MATCHES = DUELS_WITH_COMPUTER, LADDER
_PLACES = TRAIL, STAGE_RESULTS  # Each save adds a row, even past the last puzzle and stage.
_WINNERS = winners_tag(4)
_GOOD_MOVES = 8  # enough for a score, after which the game is thrown away
_PIECE, _PIECE_SECONDS = 128, 0.0005


def kills_in_play(folder: Path, times: int, seed: int) -> Trial:
    """Kill a process that plays Lines and enters results of the other modes, save after save."""
    chance, before = Random(seed), kept_aside(copy_sample(folder))
    lost = without_replay = 0
    for _kill in range(times):
        finished = int(_kill_after(chance.uniform(0, 0.15), "play", folder)[-1])
        store = _look(folder)
        player = Players(store, _NAME).current
        counts = [len(days.winning_days(player)), *(table.played(player) for table in _MATCHES)]
        counts += [len(table.all(player)) for table in _PLACES]
        lost += min(counts) < finished or max(counts) > finished + 1
        without_replay += not (_winners_have_replays(store) and _game_has_replay(store))
    alarms = kept_aside(folder) - before
    rows = [
        ("Kills during play", f"{times:,}, over {finished:,} saves"),
        ("  that lost or doubled a finished save", f"{lost:,}"),
        ("  that left a game without its replay", f"{without_replay:,}"),
        ("  that passed for another computer's records", f"{alarms:,}"),
    ]
    return Trial(rows, lost + without_replay + alarms)


def kills_in_import(folder: Path, times: int, seed: int) -> Trial:
    """Kill Import records. Each section must be old or new, and a second import must end it."""
    chance, old = Random(seed), _contents(_with_older_records(folder / "old"))
    _import(_with_older_records(folder / "whole"))
    whole = _contents(folder / "whole")
    pieces = 2 * len(container.pack(whole)) // _PIECE + 4  # two copies, and a replay
    half_way = wrong = unfinished = 0
    for kill in range(times):
        here = _with_older_records(folder / str(kill))
        _kill_after(0, "merge", here, chance.randrange(1, pieces))
        found, store = _contents(here), _look(here)
        half_way += found not in (whole, old) or bool(store.take_notices())
        sound = all(found.get(tag) in (old.get(tag), whole.get(tag)) for tag in found | whole)
        wrong += not (sound and _winners_have_replays(store))
        _import(here)
        unfinished += _contents(here) != whole
        shutil.rmtree(here)
    rows = [
        ("Kills during Import records", f"{times:,}, {half_way:,} of them half way"),
        ("  that lost a result or its replay", f"{wrong:,}"),
        ("  that a second import did not make good", f"{unfinished:,}"),
    ]
    return Trial(rows, wrong + unfinished)


def kills_in_upgrade(folder: Path, times: int, seed: int) -> Trial:
    """Kill the first launch on a folder of release 1.1. The next one must find all of it, once."""
    chance, whole = Random(seed), _contents(_RELEASE_1_1)
    pieces = 2 * len(container.pack(whole)) // _PIECE + 1
    half_way = wrong = 0
    for kill in range(times):
        here = Path(shutil.copytree(_RELEASE_1_1, folder / str(kill)))
        _kill_after(0, "first_launch", here, chance.randrange(1, pieces))
        half_way += (here / "records.dat").read_bytes() != (here / "records.bak").read_bytes()
        Store(here, SETTINGS, rules=merge_rules, upgrade=upgrade).close()
        wrong += _contents(here) != whole or kept_aside(here) != kept_aside(_RELEASE_1_1)
        shutil.rmtree(here)
    rows = [
        ("Kills during the upgrade from 1.1", f"{times:,}, {half_way:,} of them half way"),
        ("  that lost or doubled anything, or raised an alarm", f"{wrong:,}"),
    ]
    return Trial(rows, wrong)


def bad_sections(rounds: int, seed: int) -> Trial:
    """Merge or upgrade spoilt forms of each section, as a sound checksum would let them in."""
    chance, rules, records = Random(seed), merge_rules(), _look(SAMPLE).records
    old = container.unpack((_RELEASE_1_1 / "records.dat").read_bytes())
    cases = faults = 0
    for tag, good in (old | _contents(SAMPLE)).items():
        for bad in (b for _round in range(rounds) for b in _garbled_often(good, chance)):
            if rule := rules.get(tag):
                cases += 1
                faults += not _merges(rule, good, bad)
            elif tag in OLD_TAGS:
                cases += 1
                players = records.upgraded({tag: bad})[PLAYERS]
                faults += not _merges(rules[PLAYERS], records.get(PLAYERS), players)
    good = records.get(PLAYERS)
    for bad in (b for _round in range(rounds) for b in with_garbled_parts(good, chance)):
        cases += 1
        faults += not _merges(rules[PLAYERS], good, bad)
    rows = [
        ("Spoilt sections under a sound checksum", f"{cases:,}"),
        ("  that a second merge changed again", f"{faults:,}"),
    ]
    return Trial(rows, faults)


def bad_replays(folder: Path, launch_every: int, seed: int) -> Trial:
    """Change each byte of each replay, and cut it at each length. Then spoil what is inside."""
    chance, saved = Random(seed), _solo_game(_look(copy_sample(folder)))
    cases = opened = launches = lost = 0
    for path in sorted(folder.glob("replays/*")):
        good = path.read_bytes()
        contents = unpack_file(good)
        sealed = [
            pack_file(contents._replace(**{part: bad}))  # type: ignore[arg-type]
            for part in ("start", "end", "deflated_steps")
            for bad in _garbled_often(getattr(contents, part), chance)
        ]
        for bad in (*spoiled(good), *sealed):
            cases += 1
            opened += _opens(bad) and bad not in sealed
            if path.name.startswith("unfinished") and cases % launch_every == 0:
                path.write_bytes(bad)
                launches += 1
                lost += not _resumes(folder, saved)
    rows = [
        ("Damaged replays", f"{cases:,} files"),
        ("  that opened in spite of a wrong checksum", f"{opened:,}"),
        ("  that cost the unfinished game", f"{lost:,} of {launches:,} launches"),
    ]
    return Trial(rows, opened + lost)


def garbled(good: bytes, chance: Random) -> bytes:
    """Mostly with a few bytes changed, since noise alone would not get past the first check."""
    bad, at = bytearray(good), chance.randrange(len(good))
    match chance.randrange(8):
        case 0:
            return chance.randbytes(chance.randrange(1, 400))
        case 1:
            return good[:at] + chance.randbytes(1)
        case 2:
            return good + good[:at]
        case 3:
            bad[at : at + 4] = chance.choice([b"\0", b"\xff"]) * len(bad[at : at + 4])
        case _:
            for _byte in range(chance.randrange(1, 4)):
                bad[chance.randrange(len(bad))] = chance.choice([0, 1, 255, chance.randrange(256)])
    return bytes(bad)


def play(folder: str) -> None:
    """The other process: land a pair and enter results, and print the count after each save."""
    store = _open_slowly(Path(folder))
    session, bot = SavedSolo(store, Players(store).current), Bot()
    for save in count(len(days.winning_days(Players(store, _NAME).current)) + 1):
        game, moves = session.game, session.game.moves
        while not (game.pair or game.over):
            game.advance(50)
        game.act(Action.ROTATE)  # or else a replay that had stopped short would end the same
        while game.moves == moves and not game.over:
            if game.pair:
                game.act((moves < _GOOD_MOVES and bot.next_action(game)) or Action.DROP)
            game.advance(50)
        if game.over:
            session.deal(3)
        _enter_results(store, save)
        settle(store)
        print(save, flush=True)


def merge(folder: str, pieces: str) -> None:
    """The other process: import the sample, but stop after so many pieces and wait to be killed."""
    store = _open_slowly(Path(folder), int(pieces))
    import_into(store.records, with_side_files(read_source(SAMPLE), store.records))
    store.close()
    _wait_to_be_killed()


def first_launch(folder: str, pieces: str) -> None:
    """The other process: open the folder, but stop after so many pieces and wait to be killed."""
    _write_slowly(int(pieces))
    Store(Path(folder), SETTINGS, rules=merge_rules, upgrade=upgrade).close()
    _wait_to_be_killed()


def _wait_to_be_killed() -> None:
    print("stopped", flush=True)
    sys.stdin.read()
    os._exit(1)  # Its parent has gone.


def _enter_results(store: Store, save: int) -> None:
    """Each count is brought up to `save`, since a launch recovers only part of a killed save."""
    player = Players(store, _NAME).current
    for matches in _MATCHES:
        while matches.played(player) < save:
            player.change(matches.game(1, won=True))
    TRAIL.change(player, save, lambda _old: TrailResult(solved=True))
    save_result(player, save, moves=9)
    day = date(2000, 1, 1) + save * days.ONE_DAY
    days.DailyAttempt(player, day, days.HUNT).finish(True, False, 20, b"")


def _open_slowly(folder: Path, stop_at: int = -1) -> Store:
    store = Store(folder, SETTINGS, game="lines", rules=merge_rules, upgrade=upgrade)
    settle(store)
    _write_slowly(stop_at)
    return store


def _write_slowly(stop_at: int) -> None:
    """Files are written in small pieces, as to a slow stick, so that a kill can tear them."""
    write, pieces = os.write, count()

    def write_a_piece(descriptor: int, data: bytes) -> int:
        if next(pieces) == stop_at:
            _wait_to_be_killed()
        time.sleep(_PIECE_SECONDS)
        return write(descriptor, memoryview(data)[:_PIECE])

    os.write = write_a_piece  # type: ignore[assignment]


def _kill_after(seconds: float, work: str, *arguments: object) -> list[str]:
    """The time runs from the first line that the process prints. Returns all its lines."""
    code = f"import sys; from tools.stress.modes import {work}; {work}(*sys.argv[1:])"
    with start(code, *arguments) as process:
        assert process.stdout
        output = process.stdout.readline()
        time.sleep(seconds)
        assert process.poll() is None, "it has ended by itself"
        process.kill()
        return (output + process.stdout.read()).split("\n")[:-1]


def _look(folder: Path) -> Store:
    return Store(folder, SETTINGS, read_only=True, upgrade=upgrade)


def _solo_game(store: Store) -> bytes:
    latest = SOLO_GAMES.latest(Players(store).current)
    return latest.data if latest else b""


def _with_older_records(folder: Path) -> Path:
    folder.mkdir(parents=True)
    for name in ("records.dat", "records.bak"):
        shutil.copy(_OLDER, folder / name)
    return folder


def _import(folder: Path) -> None:
    store = Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)
    import_into(store.records, with_side_files(read_source(SAMPLE), store.records))
    store.close()


def _contents(folder: Path) -> container.Sections:
    """The records as a launch would see them, without the notes that differ at every save."""
    sections = _look(folder).records.upgraded(read_source(folder).copies[0])
    return {tag: data for tag, data in sections.items() if tag not in BOOKKEEPING}


def _winners_have_replays(store: Store) -> bool:
    files = files_of_winners(store.records.get(_WINNERS))
    return all(_opens(file.read(store.folder)) for file in files)


def _game_has_replay(store: Store) -> bool:
    """The replay may be ahead of the saved game, but must pass through it."""
    if not (saved := _solo_game(store)):
        return True
    game = snapshot.from_bytes(saved)
    data = file_of_unfinished(game.seed).read(store.folder)
    return _opens(data) and Replay(data).cut_at(game) is not None


def _resumes(folder: Path, saved: bytes) -> bool:
    store = Store(folder, SETTINGS, game="lines", rules=merge_rules, upgrade=upgrade)
    session = SavedSolo(store, Players(store).current)
    deque(session.recording.mending or (), maxlen=0)
    session.save()
    store.close()
    return snapshot.to_bytes(session.game) == saved and not store.take_notices()


def _opens(replay: bytes) -> bool:
    try:
        Replay(replay)
    except Refusal:
        return False
    return True


def _garbled_often(good: bytes, chance: Random) -> Iterator[bytes]:
    return (garbled(good, chance) for _time in range(50))


def with_garbled_parts(section: bytes, chance: Random) -> Iterator[bytes]:
    """The players' section with each part spoilt in turn, and the rows around it still sound."""
    players = player_rows.unpack(section)
    for player, parts in players.items():
        for tag, part in player_rows.unpack(parts).items():
            for _time in range(10):
                bad = player_rows.unpack(parts) | {tag: garbled(part, chance)}
                yield player_rows.pack((players | {player: player_rows.pack(bad.items())}).items())


def _merges(rule: Entries | Counts, good: bytes, bad: bytes) -> bool:
    """Whether a second merge changes nothing. Any error ends the trial."""

    def merged(ours: bytes, theirs: bytes) -> bytes:
        if isinstance(rule, Counts):
            return rule.merge(ours, theirs)
        rule.files(theirs)
        return rule.merge(ours, theirs).payload

    return all(merged(merged(a, b), b) == merged(a, b) for a, b in ((good, bad), (bad, good)))
