"""The manual and the project page are held to the code."""

import re

import pytest

from common.foxhunt import saved as foxhunt
from common.foxhunt.parts_saved import GAME_KINDS
from common.launch import SETTINGS
from common.lines import saved as lines
from common.locale.language import LANGUAGES
from common.merge_rules import OLD_TAGS, merge_rules
from common.startup.flags import parse_flags
from common.storage.merging import history
from tools import PROJECT

from .foxhunt.window import catch

README = PROJECT / "README.md"
PAGES = sorted(PROJECT.glob("docs/**/*.md"))


def manual(name):
    return (PROJECT / f"docs/{name}.md").read_text("utf-8")


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link that stays within the project."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def quoted(text):
    """The names in backquotes, and all those of a range such as `FR01` to `FR99`."""
    names = set(re.findall(r"`(\w+)`", text))
    for stem, first, last in re.findall(r"`([A-Za-z]+)(\d+)` to `\1(\d+)`", text):
        names |= {stem + str(n).zfill(len(first)) for n in range(int(first), int(last) + 1)}
    return names


def first_column(text):
    return "\n".join(re.findall(r"(?m)^\| ([^|]*)", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_project_page_is_illustrated_and_needs_no_network(language):
    page = PROJECT / f"common/pages/{language}.html"
    files = re.findall(r'(?:src|href)="([^"]*)"', page.read_text("utf-8"))
    assert all((page.parent / file).is_file() for file in files)
    pictures = {picture.name for picture in page.parent.glob(f"*-{language}.png")}
    assert pictures and pictures == {file for file in files if file.endswith(".png")}


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page.name, *link) for page in (README, *PAGES) for link in links(page)]
    assert sum(bool(anchor) for _page, _file, anchor in found) > 10
    assert [link for link in found if not link[1].is_file()] == []
    assert [link for link in found if link[2] and link[2] not in anchors(link[1])] == []


def test_the_readme_lists_every_page():
    assert PAGES and set(PAGES) <= {file for file, _anchor in links(README)}


def test_every_page_that_the_source_names_exists():
    sources = [*PROJECT.glob("common/**/*.py"), *PROJECT.glob("tools/**/*.py")]
    text = "".join(source.read_text("utf-8") for source in sources)
    named = re.findall(r"docs/[\w/-]+\.md", text)
    assert named and [name for name in named if not (PROJECT / name).is_file()] == []


def test_every_flag_is_listed():
    flags = re.compile(r"--[a-z-]+")
    listed = flags.findall(first_column(manual("playing/command-line")))
    assert set(listed) == set(flags.findall(parse_flags("lines", "", ["--help"]).help))


def test_every_setting_is_listed_under_its_section():
    sections = dict(re.findall(r"(?s)## `\[(\w+)\]`(.*?)(?=\n## )", manual("playing/settings")))
    assert sections.keys() == {setting.section for setting in SETTINGS}
    for setting in SETTINGS:
        assert setting.key in quoted(sections[setting.section]), setting.section


def test_every_section_of_the_records_has_its_layout():
    formats = manual("developing/formats")
    described = {name for name in quoted(first_column(formats)) if name.isupper()}
    parts = {part.tag for part in (*foxhunt.PARTS, *lines.PARTS)}
    receipts = {"RCPT"} & quoted(formats)
    assert described | receipts == {*merge_rules(), *history.BOOKKEEPING, *OLD_TAGS, *parts}


def test_every_tool_is_listed():
    tools = {path.parent.name for path in PROJECT.glob("tools/*/__main__.py")}
    tools |= {path.stem for path in PROJECT.glob("tools/*.py") if b"__main__" in path.read_bytes()}
    assert quoted(first_column(manual("developing/testing"))) == tools


def test_the_examples_of_the_public_interface_run(capsys):
    examples = re.findall(r"(?s)```python\n(.*?)```", manual("developing/interface"))
    assert examples
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out


def feature_of_the_guide(package):
    examples = re.findall(r"(?s)```python\n(from .*?)```", manual("developing/extending"))
    [example] = [text for text in examples if ("HuntMode" in text) == ("foxhunt" in package)]
    # Under a name inside `common`, its classes would be taken for the game's own by later tests.
    names = {"__package__": f"common.{package}", "__name__": "guide"}
    exec(example, names)
    return names


def test_the_guides_feature_of_fox_hunt_saves_its_game_and_its_result(open_game, monkeypatch):
    feature = feature_of_the_guide("foxhunt.crowd")
    monkeypatch.setattr("common.foxhunt.app.GAME_KINDS", (*GAME_KINDS, feature["CROWDS"]))
    for catches in (1, 29):
        stage = open_game("foxhunt")
        feature["start"](stage.app)
        catch(stage, catches)
        player = stage.app.players.current
        assert feature["CROWD_RESULTS"].get(player).won == (catches == 29)
        stage.quit()


def test_the_guides_feature_of_lines_saves_its_result(open_game):
    feature, stage = feature_of_the_guide("lines.rush"), open_game("lines")
    feature["start"](stage.app)
    game = stage.app.mode.game
    game.score = 40
    while not game.over:
        game.advance(1000)
    assert feature["BEST_RUSH"].get(stage.app.players.current).score == game.score
