"""Every page of Fox Hunt's Help."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.help.dialog import PAGES

from ..stage import Stage


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    stage.choose("&Help", "&Rules…")
    for title in (str(page.title) for page in PAGES):
        stage.click_text(title)
        yield f"help-{title.replace('&', '').split()[0].lower()}"
