"""The manual's links, and the code's references to it."""

import re

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links_of(page):
    """Yield the file and the anchor of each link within the repository."""
    for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page_and_a_page_shows_every_picture():
    listed = {file for file, _ in links_of(ROOT / "README.md")}
    shown = {file for page in PAGES for file, _ in links_of(page)}
    assert set(PAGES[1:]) - listed == set()
    assert set((ROOT / "docs" / "images").iterdir()) - shown == set()


def test_the_code_names_only_pages_that_exist():
    sources = [file for folder in ("game", "tests", "tools") for file in (ROOT / folder).rglob("*.py")]
    named = {
        name for file in sources for name in re.findall(r"docs/[\w/]+\.md", file.read_text(encoding="utf-8"))
    }
    assert named and [name for name in named if not (ROOT / name).exists()] == []
