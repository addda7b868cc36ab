"""Money, shares and times."""

from game.words import number, tr, tr_as


def dollars(amount: int) -> str:
    return tr("${amount}", amount=number(amount))


def short_dollars(amount: int) -> str:
    """Write a sum for a narrow place. Only a player's own pay table makes sums that need it."""
    if amount >= 10**13:
        return tr_as("trillions", "${amount}T", amount=number(amount // 10**12))
    if amount >= 10**10:
        return tr_as("billions", "${amount}B", amount=number(amount // 10**9))
    if amount >= 10**8:
        return tr_as("millions", "${amount}M", amount=number(amount // 10**6))
    return dollars(amount)


def score_figures(score: int) -> str:
    """Write a score, with a mark between thousands once it has five digits."""
    return number(score) if score >= 10_000 else str(score)


def short_numbers(value: int) -> tuple[str, ...]:
    """Write a whole number in full, and then more and more briefly: 1250000, 1.2M, 1M. None rounds up."""
    if value < 1000:
        return (str(value),)
    power = min((len(str(value)) - 1) // 3, 4)
    tenths = value * 10 // 1000**power
    figures = (number(tenths / 10, 1), str(tenths // 10)) if tenths < 100 else (str(tenths // 10),)
    return (str(value), *(_with_unit(each, power) for each in figures))


def _with_unit(figure: str, power: int) -> str:
    # Translators: a large score in the room of four digits, such as 12k or 1.2M.
    return (
        tr_as("thousands", "{number}k", number=figure),
        tr_as("millions", "{number}M", number=figure),
        tr_as("billions", "{number}B", number=figure),
        tr_as("trillions", "{number}T", number=figure),
    )[power - 1]


def cents(amount: float) -> str:
    return tr("${amount}", amount=number(amount, 2))


def price(amount: float) -> str:
    return cents(amount) if amount >= 0.005 else tr("under a cent")


def per_cent(value: float, places: int = 0) -> str:
    """Write 12.5 as 12.5%."""
    return tr("{number}%", number=number(value, places))


def share_of(part: float, whole: float) -> str:
    """Write the share that `part` is of `whole`, or a dash if there is no whole."""
    return per_cent(100 * part / whole, 1) if whole else "-"


def mean(total: int, count: int) -> str:
    return number(total / count) if count else "-"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)
