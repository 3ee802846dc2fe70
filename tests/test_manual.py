import doctest
import re
from pathlib import Path

TOP = Path(__file__).parents[1]
PAGES = [TOP / "README.md", *(TOP / "docs").glob("*.md"), TOP / "assets" / "CREDITS.md"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_picture_is_there():
    links = [(page, link) for page in PAGES for link in re.findall(r"]\((?!http)([^)]+)\)", page.read_text("utf-8"))]
    assert len(links) > 50
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{page.name}: {link}"


def test_the_architecture_example_runs():
    failed, attempted = doctest.testfile(str(TOP / "docs" / "architecture.md"), False, encoding="utf-8")
    assert attempted and not failed
