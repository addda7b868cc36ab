"""Drawing an SVG card rightly, or not at all.

SDL draws plain shapes and gradients in ten named colours, and silently drops or misdraws the rest. So a
drawing is first rewritten as a flat list of such shapes, and one that cannot be is refused with the cause.
"""

import io
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from game.storage.packs.limits import MOST_BYTES
from game.storage.packs.problems import BadFileError, Fault
from game.ui.blank_pictures import is_plain, on_paper
from game.ui.svg_tree import MOST_DEPTH, MOST_ELEMENTS, Element, read_svg
from game.ui.svg_values import Size, colour, fit_view_box, length, view_box

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_GRADIENTS = ("linearGradient", "radialGradient")
_ACROSS = ("x", "cx", "x1", "x2", "fx", "width", "rx", "r")
_DOWN = ("y", "cy", "y1", "y2", "fy", "height", "ry")
_KNOWN_TO_SDL = (
    "fill-rule", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit",
    "stroke-dasharray", "stroke-dashoffset",
)  # fmt: skip
_INHERITED = {
    *_KNOWN_TO_SDL, "fill", "fill-opacity", "stroke", "stroke-opacity", "color", "visibility", "font-size"
}  # fmt: skip
_EFFECTS = (
    "mask",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "mix-blend-mode",
    "transform-origin",
)
_SHADOWS = {"feDropShadow", "feOffset", "feGaussianBlur"}
_LETTERING = re.compile(r"[\x00-\u024f]*")  # Latin letters, figures and punctuation, and so no suit mark
# Shares of the card that the square of one letter may cover.
_MOST_FOR_AN_INDEX = 0.06
_MOST_FOR_FINE_PRINT = 0.006
_LEAST_CLIP_SHARE = 0.7  # the share of the card that a clip must keep to count as trimming its edge
_LONGEST_TRANSFORM = 20_000  # letters
_MOST_MEASURES = 300
_NO_MARKUP = str.maketrans('<>"\0', "    ")


class _Place(NamedTuple):
    """What an element gets from those around it."""

    size: Size  # the size that percentages refer to
    style: Mapping[str, str] = {}
    transform: str = ""
    opacity: float = 1
    depth: int = 0

    def moved(self, transform: str) -> "_Place":
        return self._replace(transform=f"{self.transform} {transform}")

    def lengths(self, attributes: Mapping[str, str]) -> dict[str, float]:
        """Return an element's positions and sizes in pixels."""
        wholes = dict.fromkeys(_ACROSS, self.size[0]) | dict.fromkeys(_DOWN, self.size[1])
        given = (name for name in wholes if attributes.get(name, "") not in ("", "auto"))
        return {name: length(attributes[name], wholes[name]) for name in given}


def draw_svg(content: bytes, side: int) -> pygame.Surface:
    """Draw an SVG file to fit a square of this side. Raises BadFileError or pygame.error."""
    return _Drawing(read_svg(content.decode("utf-8-sig", "replace"))).draw(side)


class _Drawing:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._by_id = {f"#{each.attributes.get('id')}": each for each in reversed(list(root.walk()))}
        self._gradients: dict[Element, str] = {}  # the id that each has in the rewritten drawing
        self._left_out_text = False
        self._elements = self._measures = self._letters = 0
        sides = view_box(root.attributes)[2:] or [0, 0]
        width, height = (
            length(root.attributes.get(name, "0").replace("auto", "0"), 0) or side
            for name, side in zip(("width", "height"), sides, strict=True)
        )
        self._size = width, height

    def draw(self, side: int) -> pygame.Surface:
        shapes = "".join(self._shapes(self._root, _Place(self._size)))
        gradients = "".join(self._gradient(*each) for each in self._gradients.items())
        picture = self._render(gradients + shapes, side)
        if self._left_out_text and is_plain(on_paper(picture)):
            raise BadFileError(Fault.SVG_TEXT)
        return picture

    def _render(self, shapes: str, side: int) -> pygame.Surface:
        width, height = self._size
        size = (
            {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"} if width and height else {}
        )
        text = self._tag("svg", size, shapes)
        return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (side, side))

    def _share_covered(self, shapes: str) -> float:
        self._measures += 1
        if self._measures > _MOST_MEASURES:
            raise BadFileError(Fault.SVG_TOO_COMPLEX)
        picture = self._render(shapes, 96)
        return pygame.mask.from_surface(picture).count() / (picture.width * picture.height)

    def _tag(self, tag: str, attributes: Mapping[str, object], inside: str = "") -> str:
        pairs = " ".join(f'{name}="{str(value).translate(_NO_MARKUP)}"' for name, value in attributes.items())
        self._letters += len(pairs)
        if self._letters > MOST_BYTES:
            raise BadFileError(Fault.SVG_TOO_COMPLEX)
        return f"<{tag} {pairs}>{inside}</{tag}>"

    def _linked(self, link: str) -> Element:
        """Return the element that `#id` or `url(#id)` names."""
        name = link.removeprefix("url(").partition(")")[0].strip("\"' ")
        if name not in self._by_id:
            raise BadFileError(Fault.SVG_LINK)
        return self._by_id[name]

    def _shapes(self, element: Element, place: _Place, use: Element | None = None) -> Iterator[str]:
        """List the plain shapes that an element draws. `use` is the element that copies it, if any."""
        tag, own = element.tag, element.attributes
        self._elements += 1
        if (
            self._elements > MOST_ELEMENTS
            or place.depth > MOST_DEPTH
            or len(place.transform) > _LONGEST_TRANSFORM
        ):
            raise BadFileError(Fault.SVG_TOO_COMPLEX)
        if own.get("display") == "none":
            return
        place = _inside(element, place)
        if not place.opacity:
            return
        visible = place.style.get("visibility", "visible") == "visible"
        if tag in _SHAPES and visible:
            self._check_effects(own, place)
            yield self._shape(element, place)
        elif tag == "use":
            at = place.lengths(own)
            place = place.moved(f"translate({at.get('x', 0)} {at.get('y', 0)})")
            self._check_effects(own, place)
            yield from self._shapes(self._linked(own.get("href", "")), place, element)
        elif tag in ("g", "a", "switch", "svg") or (tag == "symbol" and use):
            if tag in ("svg", "symbol"):
                place = self._in_viewport(element, place, use)
            self._check_effects(own, place)
            children = element.children
            if tag == "switch":
                children = [child for child in children if "requiredExtensions" not in child.attributes][:1]
            for child in children:
                yield from self._shapes(child, place)
        elif tag in ("text", "flowRoot", "foreignObject") and visible:
            self._check_text(element, place)
        elif tag == "image" and visible:
            raise BadFileError(Fault.SVG_PICTURE)

    def _in_viewport(self, element: Element, place: _Place, use: Element | None) -> _Place:
        at = {} if element is self._root else place.lengths(element.attributes)
        sides = at | (place.lengths(use.attributes) if use else {})
        size = sides.get("width", place.size[0]), sides.get("height", place.size[1])
        transform, size = fit_view_box(element.attributes, size)
        return place.moved(f"translate({at.get('x', 0)} {at.get('y', 0)}) {transform}")._replace(size=size)

    def _shape(self, element: Element, place: _Place) -> str:
        own, style = element.attributes, place.style
        plain: dict[str, object] = {"transform": place.transform, "opacity": place.opacity}
        plain |= place.lengths(own)
        plain |= {name: own[name] for name in ("d", "points") if name in own}
        plain |= {name: style[name] for name in _KNOWN_TO_SDL if name in style}
        for name, default in (("fill", "black"), ("stroke", "none")):
            plain[name], opacity = self._paint(style.get(name, default), style)
            plain[f"{name}-opacity"] = opacity * length(style.get(f"{name}-opacity", "1"))
        return self._tag(element.tag, plain)

    def _paint(self, paint: str, style: Mapping[str, str]) -> tuple[str, float]:
        """Return a fill or a stroke in a form that SDL knows, and its opacity."""
        if paint == "none":
            return paint, 1
        if not paint.startswith("url("):
            return colour(style.get("color", "black") if paint.lower() == "currentcolor" else paint)
        gradient = self._linked(paint)
        if gradient.tag not in _GRADIENTS:
            raise BadFileError(Fault.SVG_EFFECT)
        return f"url(#{self._gradients.setdefault(gradient, f'g{len(self._gradients)}')})", 1

    def _gradient(self, gradient: Element, name: str) -> str:
        own, stops, source = gradient.attributes, gradient.children, gradient
        for _ in range(MOST_DEPTH):  # a gradient takes what it lacks from the one that it links to
            if "href" in source.attributes:
                source = self._linked(source.attributes["href"])
                own, stops = source.attributes | own, stops or source.children
        plain: dict[str, object] = {"id": name}
        plain |= {
            key: own[key] for key in ("gradientUnits", "gradientTransform", "spreadMethod") if key in own
        }
        if own.get("gradientUnits") == "userSpaceOnUse":
            plain |= _Place(self._size).lengths(own)
        else:  # SDL knows a share of the shape only as a percentage
            plain |= {key: f"{100 * share}%" for key, share in _Place((1, 1)).lengths(own).items()}
        return self._tag(gradient.tag, plain, "".join(self._stop(stop.attributes) for stop in stops))

    def _stop(self, own: Mapping[str, str]) -> str:
        paint = own.get("stop-color", "black")
        shade, opacity = colour(own.get("color", "black") if paint.lower() == "currentcolor" else paint)
        opacity *= length(own.get("stop-opacity", "1"))
        return self._tag(
            "stop", {"offset": length(own.get("offset", "0")), "stop-color": shade, "stop-opacity": opacity}
        )

    def _check_effects(self, own: Mapping[str, str], place: _Place) -> None:
        """Refuse every effect but those that leave a face as it is: shadows, blurs and a trimmed edge."""
        if any(own.get(name, "none") not in ("none", "normal") for name in _EFFECTS):
            raise BadFileError(Fault.SVG_EFFECT)
        effect, clip = own.get("filter", "none"), own.get("clip-path", "none")
        if effect != "none" and not effect.startswith("drop-shadow"):
            steps = self._linked(effect).children if effect.startswith("url") else []
            if _SHADOWS.isdisjoint(step.tag for step in steps):
                raise BadFileError(Fault.SVG_EFFECT)
        if clip != "none":
            outline = self._linked(clip)
            if outline.attributes.get("clipPathUnits") == "objectBoundingBox":
                raise BadFileError(Fault.SVG_EFFECT)
            inside = _inside(outline, place._replace(style={}, opacity=1))
            shapes = "".join(shape for child in outline.children for shape in self._shapes(child, inside))
            if self._share_covered(shapes.replace('fill="none"', 'fill="black"')) < _LEAST_CLIP_SHARE:
                raise BadFileError(Fault.SVG_EFFECT)

    def _check_text(self, element: Element, place: _Place) -> None:
        """Refuse text, unless it is fine print, or an index that our own corner makes up for."""
        text, own = "".join(element.text).strip(), element.attributes
        if text:
            size = length(place.style.get("font-size", "16").replace("medium", "16"), 16)
            at = place.lengths(own)
            x, y = at.get("x", 0), at.get("y", 0)
            square = {"transform": place.transform, "x": x, "y": y - size, "width": size, "height": size}
            most = _MOST_FOR_AN_INDEX if len(text) <= len("10") else _MOST_FOR_FINE_PRINT
            if not _LETTERING.fullmatch(text) or self._share_covered(self._tag("rect", square)) > most:
                raise BadFileError(Fault.SVG_TEXT)
            self._left_out_text = True
        for child in element.children:
            position = {name: own[name] for name in ("x", "y") if name in own}
            span = Element(child.tag, position | child.attributes, child.children, child.text)
            self._check_text(span, _inside(span, place))


def _inside(element: Element, place: _Place) -> _Place:
    """Return a place with an element's own style, transform and opacity added."""
    own = element.attributes
    style = {
        name: value for name, value in own.items() if name in _INHERITED and value not in ("", "inherit")
    }
    if size := re.search(r"[\d.]{1,9}(?:px|pt|em)", own.get("font", "")):
        style.setdefault("font-size", size[0])
    opacity = place.opacity * length(own.get("opacity", "1"))
    inner = _Place(place.size, {**place.style, **style}, place.transform, opacity, place.depth + 1)
    return inner.moved(own["transform"]) if "transform" in own else inner
