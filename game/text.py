"""Text that players wrote, such as the names of their files."""


def printable(text: str) -> str:
    """Return text that is safe in a message: control characters and bytes that are not text become `?`."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
