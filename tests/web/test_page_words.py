from build.paths import ROOT
from game.web.page_words import PAGE_WORDS


def test_the_page_says_its_sentences_exactly_as_they_are_translated():
    page = "".join((ROOT / "build/web/page" / name).read_text("utf-8") for name in ("index.html", "main.js"))
    assert [words for words in map(str, PAGE_WORDS) if f'"{words}"' not in page] == []
