"""What the values of the settings are called on screen."""

from game.storage.settings import LOUDEST
from game.words import number, plural, tr, tr_as


def on_off() -> dict[bool, str]:
    return {True: tr_as("setting", "On"), False: tr_as("setting", "Off")}


def volumes() -> dict[int, str]:
    return {level: number(level) for level in range(LOUDEST + 1)}


def felts() -> dict[str, str]:
    return {
        "green": tr("Green"),
        "teal": tr("Teal"),
        "blue": tr("Blue"),
        "purple": tr("Purple"),
        "wine": tr_as("colour", "Wine"),
        "brown": tr("Brown"),
        "slate": tr_as("colour", "Slate"),
    }


def backs() -> dict[str, str]:
    return {
        "lattice": tr_as("card back", "Lattice"),
        "sunburst": tr_as("card back", "Sunburst"),
        "midnight": tr_as("card back", "Midnight"),
        "waves": tr_as("card back", "Waves"),
        "tartan": tr_as("card back", "Tartan"),
    }


def prizes() -> dict[str, str]:
    """Return the name of the felt and card back that each room of the Circuit gives, room by room."""
    return {
        "meadow": tr_as("felt and card back", "Meadow"),
        "pond": tr_as("felt and card back", "Pond"),
        "fort": tr_as("felt and card back", "Fort"),
        "den": tr_as("felt and card back", "Den"),
        "palace": tr_as("felt and card back", "Palace"),
        "tower": tr_as("felt and card back", "Tower"),
    }


def decks() -> dict[str, str]:
    return {"standard": tr_as("deck", "Standard"), "four-colour": tr_as("deck", "Four-colour")}


def sound_sets() -> dict[str, str]:
    # Translators: "Chip" sounds like the sound chip of an old computer.
    return {"soft": tr_as("sound set", "Soft"), "chip": tr_as("sound set", "Chip")}


def speeds() -> dict[str, str]:
    return {
        "relaxed": tr_as("speed", "Relaxed"),
        "normal": tr_as("speed", "Normal"),
        "fast": tr_as("speed", "Fast"),
    }


def picture_sizes() -> dict[bool, str]:
    return {False: tr_as("size", "Normal"), True: tr_as("size", "Large")}


def rotations() -> dict[int, str]:
    turned = {angle: plural("{count} degree", "{count} degrees", angle) for angle in (90, 180, 270)}
    return {0: tr_as("rotation", "None"), **turned}


def button_layouts() -> dict[tuple[bool, bool], str]:
    """Return a caption for each pair: whether A and B are swapped, and whether X and Y are."""
    return {
        (False, False): tr_as("button layout", "Standard"),
        (True, True): tr("Swap both pairs"),
        (True, False): tr("Swap A and B"),
        (False, True): tr("Swap X and Y"),
    }
