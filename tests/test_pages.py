import re

import pytest

from common.locale.language import LANGUAGES
from tools import PROJECT


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_project_page_is_illustrated_and_needs_no_network(language):
    page = PROJECT / f"common/pages/{language}.html"
    links = re.findall(r'(?:src|href)="([^"]*)"', page.read_text("utf-8"))
    assert sum(link.endswith(".png") for link in links) == 3
    assert all((page.parent / link).is_file() for link in links)


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
