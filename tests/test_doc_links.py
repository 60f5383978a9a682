"""Every link between the docs leads somewhere, and so does every mention of a page in the source."""

import re

import pytest

from tests.support.manual import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_resolve(page):
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))
    assert [link for link in links if "://" not in link and not resolves(page, link)] == []


def test_pages_that_the_source_names_exist():
    sources = [*(ROOT / "palace_net").rglob("*.py"), *(ROOT / "benchmarks").glob("*.py")]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    named = set(re.findall(r"docs/[\w/]+\.md", text))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
