"""Which part may know which, and what a launch may load."""

import ast
import re
from importlib import import_module
from importlib.util import resolve_name

import pytest

from .folder import STOCK_PYTHON, run
from .runner.processes import PROJECT

TREES = {
    ".".join(path.relative_to(PROJECT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in PROJECT.glob("common/**/*.py")
}
RULES = [
    *(f"common.foxhunt.{name}" for name in ("rules", "solver", "review")),
    *(f"common.lines.{name}" for name in ("rules", "keys", "bot", "demo")),
]
PUBLIC = {
    "common.foxhunt.rules": ["Game", "Options"],
    "common.foxhunt.solver": ["best_move", "chances"],
    "common.lines.rules": ["Action", "Game"],
    "common.lines.well": ["Well"],
    "common.lines.bot": ["Bot"],
}


def imports(module):
    names = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names |= {base} | {f"{base}.{alias.name}" for alias in node.names} & TREES.keys()
    return names


def reach(module):
    """All that a module imports, however indirectly."""
    found, waiting = set(), [module]
    while waiting:
        new = imports(waiting.pop()) - found
        found |= new
        waiting += new & TREES.keys()
    return found


@pytest.mark.parametrize("module", RULES)
def test_rules_know_no_tk_clock_or_file(module):
    outside = {name for name in reach(module) if not name.startswith("common")}
    pure = {"collections", "collections.abc", "enum", "errno", "functools", "itertools", "math"}
    assert outside - pure - {"operator", "random", "typing"} == set()


@pytest.mark.parametrize(
    ("part", "barred"),
    [
        ("foxhunt", "lines"),
        ("lines", "foxhunt"),
        ("ui", "foxhunt|lines"),
        ("audio", "foxhunt|lines|ui"),
        ("storage", "foxhunt|lines|ui|audio"),
        ("locale", "foxhunt|lines|ui|audio|storage"),
    ],
)
def test_imports_go_one_way(part, barred):
    known = {
        name for module in TREES if module.startswith(f"common.{part}.") for name in reach(module)
    }
    assert known
    assert {name for name in known if re.match(rf"common\.({barred})\b", name)} == set()


def test_imports_are_relative_and_no_module_has_state_to_rebind():
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            assert not isinstance(node, ast.Global), module
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not re.match(r"(from|import) common\b", ast.unparse(node)), module


@pytest.mark.parametrize("module", PUBLIC)
def test_the_public_names_stay(module):
    assert import_module(module).__all__ == PUBLIC[module]


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_a_launch_loads_nothing_heavy(game):
    code = (
        f"import sys; sys.path.insert(0, {str(PROJECT)!r}); import common.launch, common.{game}.app"
    )
    loaded = set(run(*STOCK_PYTHON, "-c", f"{code}; print(*sys.modules)")[1].split())
    heavy = {"argparse", "dataclasses", "subprocess", "common.foxhunt.solver", "common.lines.bot"}
    assert "tkinter" in loaded and not loaded & heavy
