"""The benchmark's sums and targets, and short runs of the parts that need no quiet machine."""

import ast
import statistics
import sys
from random import Random

import pytest

from tools import PROJECT
from tools.benchmark import bot, moves
from tools.benchmark.run import Run, Timing
from tools.figures import percentile

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark is for Linux")


def rows(capsys):
    """The cells of the printed rows, without the first table's heading."""
    lines = capsys.readouterr().out.strip().splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_the_tools_do_not_import_the_tests():
    for path in PROJECT.glob("tools/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                assert not {name.split(".")[0] for name in names} & {"tests", "pytest"}, path


@pytest.mark.parametrize("count", [2, 3, 10, 101, 1000])
def test_percentiles_agree_with_the_standard_library(count):
    values = Random(count).sample(range(10**6), count)
    cuts = [min(values), *statistics.quantiles(values, n=100, method="inclusive"), max(values)]
    assert [percentile(values, rank) for rank in range(101)] == pytest.approx(cuts)


@pytest.mark.parametrize(("cpu", "verdict"), [(False, "**missed**"), (True, "met")])
def test_a_target_is_judged_by_the_chosen_clock(tmp_path, capsys, cpu, verdict):
    run = Run(tmp_path, cpu=cpu)
    run.timing_row("A frame", [Timing(20, 5)], 16)
    assert capsys.readouterr().out.endswith(f"| 16 ms: {verdict} |\n")
    assert run.missed == (not cpu)


def test_a_target_that_was_never_measured_is_missed(tmp_path):
    run = Run(tmp_path)
    run.timing_row("A frame", [], 16)
    assert run.missed == 1


@linux_only
def test_the_bot_wins_level_25(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(bot, "MIN_RUNS", [3])
    bot.solo(Run(tmp_path, share=0.01))
    assert [row[:3] for row in rows(capsys)] == [["Line length 3", "2", "0"]]


@linux_only
def test_a_rung_plays_the_one_below_and_alone(tmp_path, capsys):
    run = Run(tmp_path, share=0.01)
    bot.ladder(run, [2])
    [(pair, won, drawn, seconds, *_attacks)] = rows(capsys)
    assert pair == "2 against 1" and int(won) + int(drawn) <= 2 and float(seconds) > 5
    bot.alone(run, [1])
    [(rung, *_losses, _seconds, pairs, _chains)] = rows(capsys)
    assert rung == "1" and float(pairs) > 5


@linux_only
def test_a_move_is_timed_in_every_mode(tmp_path):
    timings = dict(moves.every_mode(tmp_path))
    assert len(timings) == 11
    assert all(len(of_mode) >= 3 for of_mode in timings.values())
