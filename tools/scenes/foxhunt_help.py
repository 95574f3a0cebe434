"""Every page of Fox Hunt's Help."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.help.dialog import pages
from common.locale.language import Language

from ..stage import Stage


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    stage.choose("&Help", "&Rules…")
    for row in pages(Language("en")):
        for page in row:
            stage.click_text(page.title)
            yield f"help-{page.title.replace('&', '').lower()}"
