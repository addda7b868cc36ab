"""Reading an SVG file into a tree of elements, each with the styles that apply to it.

The packages have no XML parser, and drawings need little of one.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.storage.packs.problems import BadFileError, Fault

MOST_ELEMENTS = 50_000
MOST_DEPTH = 100
_LONGEST_STYLE_SHEET = 300_000  # letters
_MOST_COMPARISONS = 3_000_000  # comparisons of an element with a rule of the style sheet

# Each kind of part may also run to the end of the file, so that a damaged one is passed over only once.
_PART = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <!\[CDATA\[(?P<data>.*?)(?:\]\]>|\Z)
      | <[!?][^<>]*+>?
      | <(?P<closing>/?)(?:svg:)?(?P<tag>[^\s<>/]*+)(?P<rest>(?:"[^"]*+"?|'[^']*+'?|[^>"']++)*+)>?
      | (?P<text>[^<]++)""",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<!\S)([^\s=]++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_SIMPLE_SELECTOR = re.compile(r"\*|(?:[.#]?[\w-]++)++")


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]  # with those that come from `style` and the style sheet
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)  # the pieces that stand directly in it

    def walk(self) -> Iterator["Element"]:
        """List this element and all within it."""
        yield self
        for child in self.children:
            yield from child.walk()


def read_svg(text: str) -> Element:
    """Return the drawing's root element. Raises BadFileError."""
    document = Element("", {})
    open_elements = [document]
    for count, part in enumerate(_PART.finditer(text)):
        if count > 4 * MOST_ELEMENTS or len(open_elements) > MOST_DEPTH:
            raise BadFileError(Fault.SVG_TOO_COMPLEX)
        if part["closing"]:
            if len(open_elements) == 1 or open_elements.pop().tag != part["tag"]:
                raise BadFileError(Fault.BROKEN)
        elif part["tag"]:
            element = Element(part["tag"], _attributes(part["rest"]))
            open_elements[-1].children.append(element)
            if not part["rest"].endswith("/"):
                open_elements.append(element)
        else:
            open_elements[-1].text.append(part["data"] or _unescaped(part["text"] or ""))
    if len(open_elements) > 1 or [child.tag for child in document.children] != ["svg"]:
        raise BadFileError(Fault.BROKEN)
    _apply_styles(list(document.walk()))
    return document.children[0]


def _unescaped(text: str) -> str:
    try:
        return html.unescape(text)
    except ValueError as error:  # a character's number with thousands of digits
        raise BadFileError(Fault.BROKEN) from error


def _attributes(text: str) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(text)
    return {
        "href" if name.endswith(":href") else name: _unescaped(value[1:-1]).strip() for name, value in pairs
    }


def _apply_styles(elements: list[Element]) -> None:
    rules = _rules("".join(piece for each in elements if each.tag == "style" for piece in each.text))
    if len(rules) * len(elements) > _MOST_COMPARISONS:
        raise BadFileError(Fault.SVG_TOO_COMPLEX)
    for element in elements:
        own = element.attributes
        names = {element.tag, f"#{own.get('id')}", *(f".{name}" for name in own.get("class", "").split())}
        styles = [style for needed, style in rules if needed <= names] + [_style(own.get("style", ""))]
        for style in styles:
            own |= {name: value for name, value in style.items() if "!" not in value}
        for style in styles:  # those marked `!important` come last
            own |= {name: value.partition("!")[0].strip() for name, value in style.items() if "!" in value}


def _rules(sheet: str) -> list[tuple[set[str], dict[str, str]]]:
    """Return each rule's style, with the tag, id and classes that it asks for. The weakest come first."""
    if len(sheet) > _LONGEST_STYLE_SHEET:
        raise BadFileError(Fault.SVG_TOO_COMPLEX)
    rules = []
    for rule in re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", sheet).split("}")[:-1]:
        selectors, _, declarations = rule.partition("{")
        if "@font-face" in selectors or ":hover" in selectors:
            continue
        style = _style(declarations)
        for selector in map(str.strip, selectors.split(",")):
            if not _SIMPLE_SELECTOR.fullmatch(selector):
                raise BadFileError(Fault.SVG_STYLE)
            rules.append((set(re.findall(r"[.#]?[\w-]+", selector)), style))
    return sorted(
        rules, key=lambda rule: [sum(name[0] == mark for name in rule[0]) for mark in "#."] + [len(rule[0])]
    )


def _style(declarations: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in declarations.split(";"))
    style = {name.strip().lower(): value.strip() for name, _, value in pairs}
    if any(name.startswith("&") for name in style) or style.get("transform", "none") != "none":
        raise BadFileError(Fault.SVG_STYLE)  # an XML entity, or a transform in the units of CSS
    return style
