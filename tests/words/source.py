"""A search of the source for words that could reach the player without being translated."""

import ast
import re
from string import ascii_uppercase

from build.paths import ROOT

PACKAGES = ("game/scenes", "game/ui", "game/words")
_TRANSLATING = {"tr", "tr_as", "plural", "tr_asset"}
# How many of a call's first arguments are its context and its messages.
_LITERALS = {"tr": 1, "tr_as": 2, "plural": 2, "later": 1, "later_as": 2}
_CACHES = {"cache", "lru_cache", "cached_property"}
# Their arguments are patterns, card notation, the command line's help, or names in code or in a pay table.
_NOT_FOR_PLAYERS = {"compile", "Flag", "Pattern", "parse_cards", "TypeVar", "TypeVarTuple", "NewType", "cast"}
# Ids are in small letters with no spaces, so a capital or a space beside a word marks words for the player.
_WORDY = re.compile(r"(?<![\w-])[A-Z][A-Za-z]+(?![\w])|[a-z]{2}[,:.]? | [a-z]{2}")
_CARDS = re.compile(r"([2-9TJQKA][cdhs]? ?)+")
_NOT_WORDS = {
    "Pocket Aces",
    "Language",  # the picker's heading is also given in English
    "RGB",
    "RGBA",
    "BGRA",
    "<HH",
    "NFKD",
    "Mn",
    "Cf",
    "AE",
    "OE",
    ascii_uppercase + "-",
}


def _name(node):
    """Return the last part of the name of what is called or used as a decorator."""
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", None) or getattr(node, "attr", "")


class _Search(ast.NodeVisitor):
    def __init__(self):
        self.faults = []
        self.too_early = "at import"  # why a translation made here would outlast a change of language

    def visit_Expr(self, node):
        if not isinstance(node.value, ast.Constant):  # a docstring
            self.generic_visit(node)

    def visit_Raise(self, node):
        """Errors are for programmers."""

    def visit_Assert(self, node):
        self.visit(node.test)

    def visit_arg(self, node):
        """An annotation may be in quotes."""

    def visit_AnnAssign(self, node):
        if node.value and _name(node.annotation) != "TypeAlias":
            self.visit(node.value)

    def visit_FunctionDef(self, node):
        for outside in (node.args, *node.decorator_list):
            self.visit(outside)
        self._visit_body(node.body, "in a cache" if _CACHES & set(map(_name, node.decorator_list)) else "")

    def visit_Lambda(self, node):
        self.visit(node.args)
        self._visit_body([node.body], "")

    def _visit_body(self, body, too_early):
        before, self.too_early = self.too_early, too_early
        for statement in body:
            self.visit(statement)
        self.too_early = before

    def visit_Call(self, node):
        name = _name(node)
        if name in _TRANSLATING and self.too_early:
            self.faults.append((node.lineno, f"{name} runs {self.too_early}"))
        if name not in _NOT_FOR_PLAYERS:
            for part in (node.func, *node.args[_LITERALS.get(name, 0) :], *node.keywords):
                self.visit(part)

    def visit_Constant(self, node):
        text = node.value
        if not isinstance(text, str) or text in _NOT_WORDS or _CARDS.fullmatch(text):
            return
        if _WORDY.search(text):
            self.faults.append((node.lineno, f"{text!r} is not translated"))


def faults_in(source):
    """Return the line and the description of each fault."""
    search = _Search()
    search.visit(ast.parse(source))
    return search.faults


def all_faults():
    return [
        f"{path.relative_to(ROOT).as_posix()}:{line}: {fault}"
        for package in PACKAGES
        for path in sorted((ROOT / package).rglob("*.py"))
        if path.name != "answers.py"  # what the command line prints stays English
        for line, fault in faults_in(path.read_text(encoding="utf-8"))
    ]
