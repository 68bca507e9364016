"""The manual's links lead somewhere, and the README shows the route that the real host runs."""

import re

from tests.manual import ROOT, blocks


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_has_its_page_and_heading():
    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        links = re.findall(r"\]\(([\w/.-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_the_readmes_route_is_the_walk_through():
    assert blocks("README.md", "bash") == blocks("docs/hipblaslt.md", "sh")[:1]
