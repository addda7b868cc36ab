import re

from build import manual


def test_the_manual_says_what_the_help_says():
    assert manual.PAGE.read_text(encoding="utf-8") == manual.page(), "run `make docs`"


def test_every_link_in_the_docs_leads_to_a_file():
    docs = manual.PAGE.parent
    links = [
        page.parent / link
        for page in (docs.parent / "README.md", *docs.glob("*.md"))
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []
