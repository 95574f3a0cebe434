"""Which folder may know which, and what a launch may load.

The rules go by the names of folders and files, so a new module is covered without being listed.
"""

import ast
import re
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

import pytest

from tools import PROJECT

from .folder import STOCK_PYTHON, run

FILES = {
    ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PROJECT.glob("common/**/*.py")
}
TREES = {module: ast.parse(path.read_bytes()) for module, path in FILES.items()}
GAME = r"common\.(foxhunt|lines)"
WIRING = rf"{GAME}\.(app|window|menus)"


def layer(name, folders="(?!)"):
    """The modules called `name` or `..._name`, and all of these folders."""
    return rf"{GAME}\.((\w+\.)?(\w+_)?{name}|{folders})"


SAVED, VIEW, MODE = layer("saved"), layer("view", "board|screen"), layer("mode")
DIALOG = layer("dialog", "help")
OUTER = rf"{WIRING}|{MODE}|{DIALOG}|{VIEW}|{SAVED}|{GAME}\.(settings|keys)"
# Whatever its name does not put in an outer layer is rules, in a new folder too.
RULES = rf"(?!(?:{OUTER})(\.|$)){GAME}"
PURE = {
    *("base64", "binascii", "bisect", "collections", "copy", "enum", "errno", "functools"),
    *("heapq", "itertools", "math", "operator", "random", "re", "struct", "typing"),
    *("contextlib", "datetime", "unicodedata", "zlib"),
    "pkgutil",  # for data that ships with the code, such as the stages
}
# Each folder, and what it may not import, however indirectly.
BARRED = {
    r"common\.foxhunt": r"common\.lines",
    r"common\.lines": r"common\.foxhunt",
    RULES: rf"{OUTER}|common\.(ui|audio)",
    SAVED: rf"{WIRING}|{MODE}|{DIALOG}|{VIEW}|common\.ui|tkinter",
    VIEW: rf"{WIRING}|{MODE}|{DIALOG}",
    DIALOG: rf"{WIRING}|{MODE}",
    MODE: WIRING,
    r"common\.players": GAME,
    r"common\.ui": GAME,
    r"common\.audio": rf"{GAME}|common\.ui|tkinter",
    r"common\.storage": rf"{GAME}|common\.(ui|audio)|tkinter",
    r"common\.locale": rf"{GAME}|common\.(ui|audio|storage)|tkinter",
}
PUBLIC = {
    "common.foxhunt.rules": ["Game", "Options"],
    "common.foxhunt.solver": ["best_move", "chances"],
    "common.foxhunt.puzzles": ["puzzle", "trail"],
    "common.lines.rules": ["Action", "Game"],
    "common.lines.well": ["Well"],
    "common.lines.bot": ["Bot"],
    "common.lines.stages": ["stages"],
    "common.lines.versus": ["Round", "VersusRound"],
}
# The names of the project's own that release 1.0 let a program import from these modules.
IMPORTABLE = {
    "common.foxhunt.rules": (
        "Dice CELLS Cell sight POINTS Bonus Lifetime FOX_COUNTS Options Move Reading View deal Game"
    ),
    "common.foxhunt.solver": (
        "Message clues_of deducing unopened counting estimating CELLS Cell cell_name View "
        "Chances Advice chances best_move thinking advice percent finish"
    ),
    "common.lines.rules": (
        "LEVELS MIN_RUNS deal_level deal_pair row_ms Pair Cell Chip Well BURN_MS "
        "FIRST_ROW_FALL_MS NEXT_PAIR_MS Action Phase Wave wave_points Game"
    ),
    "common.lines.well": ("Cell WIDTH HEIGHT COLOURS Chip Well"),
    "common.lines.bot": (
        "CLEARED LOST work_left row_ms Pair KEY_MS Route follow routes Action Game Sketch "
        "cell_set WIDTH Well Bot"
    ),
    "common.launch": (
        "general music say Flags parse_flags foxhunt_settings lines_settings Language Message "
        "Refusal data_folder Setting Store SETTINGS foxhunt lines"
    ),
}
# The names that release 1.1 added to these modules.
ADDED_IN_1_1 = {
    "common.foxhunt.rules": ("catches_in_a_row replayed rewound"),
    "common.foxhunt.puzzles": ("GRADES Puzzle puzzle making WrongMark Solving"),
    "common.lines.rules": ("Moment"),
    "common.lines.bot": ("best_place"),
    "common.lines.versus": (
        "SIDES MOST_CHIPS MATCH_LENGTHS MOST_DRAWS STRENGTHS AttackSent AttackCancelled "
        "AttackArrived RoundEnded RoundEvent Round Match"
    ),
}
MOST_IN_A_FOLDER = 16
# A launch into the classic game loads no mode but those of these folders.
CLASSIC_FOLDERS = rf"{GAME}\.(mode|hunt|assistant|solo)"


def within(pattern, modules):
    return {module for module in modules if re.match(rf"(?:{pattern})(\.|$)", module)}


def imports(module):
    """What a module names in its imports, those inside functions and for typing included."""
    package = ".".join(FILES[module].relative_to(PROJECT).parts[:-1])
    names = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            wanted = (f"{base}.{alias.name}" for alias in node.names)
            names |= {name if name in FILES else base for name in wanted}
    return names


IMPORTS = {module: imports(module) for module in FILES}


def reach(module):
    """All that loading a module may load: its packages, its imports, and theirs."""
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if name and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *IMPORTS.get(name, ())]
    return found


def test_rules_know_no_tk_clock_or_file():
    rules = within(RULES, FILES)
    assert rules > {"common.foxhunt", "common.lines.rules", "common.lines.bot.steering"}
    for module in rules:
        assert {name.partition(".")[0] for name in reach(module)} - PURE == {"common"}, module
        calls = (n.func for n in ast.walk(TREES[module]) if isinstance(n, ast.Call))
        called = {ast.unparse(call).rpartition(".")[2] for call in calls}
        assert not called & {"open", "print", "today", "utcnow"}, module


@pytest.mark.parametrize(("folder", "barred"), BARRED.items(), ids=range(len(BARRED)))
def test_imports_go_one_way(folder, barred):
    modules = within(folder, FILES)
    assert modules
    for module in modules:
        assert within(barred, reach(module)) == set(), module


def test_modes_make_no_widgets():
    modes = within(MODE, FILES)
    assert modes
    assert [module for module in modes if within("tkinter", IMPORTS[module])] == []


def test_no_imports_go_round_in_a_circle():
    """The sorter raises CycleError, which names the modules of the circle."""
    assert set(TopologicalSorter(IMPORTS).static_order()) >= FILES.keys()


def test_each_folder_says_what_it_is_for_and_stays_small():
    for folder in {path.parent for path in FILES.values()}:
        assert ast.get_docstring(ast.parse((folder / "__init__.py").read_bytes())), folder
        assert len(list(folder.glob("[!_]*.py"))) <= MOST_IN_A_FOLDER, folder


def test_the_wheel_lists_every_package():
    listed = (PROJECT / "pyproject.toml").read_text("utf-8")
    for module, path in FILES.items():
        if path.name == "__init__.py":
            assert f'    "{module.replace("common", "foxlines", 1)}",' in listed, module


def test_imports_are_relative_and_no_module_has_state_to_rebind():
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            assert not isinstance(node, ast.Global), module
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not re.match(r"(from|import) common\b", ast.unparse(node)), module


@pytest.mark.parametrize("module", PUBLIC)
def test_the_public_names_stay(module):
    assert import_module(module).__all__ == PUBLIC[module]


@pytest.mark.parametrize(("module", "names"), [*IMPORTABLE.items(), *ADDED_IN_1_1.items()])
def test_all_that_a_release_let_a_program_import_stays(module, names):
    loaded = import_module(module)
    assert [name for name in names.split() if not hasattr(loaded, name)] == []


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_a_launch_loads_nothing_heavy(game):
    code = (
        f"import sys; sys.path.insert(0, {str(PROJECT)!r}); import common.launch, common.{game}.app"
    )
    loaded = set(run(*STOCK_PYTHON, "-c", f"{code}; print(*sys.modules)")[1].split())
    heavy = {"common.foxhunt.solver", "common.lines.bot", "common.ui.dialogs.base"}
    assert heavy <= FILES.keys()
    assert within(MODE, loaded) <= within(CLASSIC_FOLDERS, loaded)
    assert "tkinter" in loaded and not loaded & {*heavy, "argparse", "dataclasses", "subprocess"}
