import pytest

from game.speech.wording import money_in_words
from game.storage import languages
from game.words.numbers import cents, dollars, short_dollars
from tests.words.made_up import speaking


@pytest.mark.parametrize(
    ("code", "aloud"),
    [
        ("en", "1 dollar, 1,021 dollars, 1.00 dollars."),
        ("pt-BR", "1 dólar, 1.021 dólares, 1,00 dólares."),
        ("ru", "1 доллар, 1\N{NO-BREAK SPACE}021 доллар, 1,00 доллара."),
        ("zh-CN", "1美元, 1,021美元, 1.00美元."),
    ],
)
def test_a_sum_is_said_in_its_language_and_number(tmp_path, code, aloud):
    with speaking(languages.load(code, tmp_path)[0]):
        assert money_in_words(f"{dollars(1)}, {dollars(1021)}, {cents(1)}.") == aloud


def test_a_shortened_sum_keeps_its_size():
    assert money_in_words(short_dollars(1_234_000_000)) == "$1,234M"
