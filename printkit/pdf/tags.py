"""The structure of a document, for a screen reader: what each mark on a page is, and the order to read in.

Marks are read in the order that they are drawn. Every one belongs to an element, or is decoration.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_HOLD_TEXT = {"P", "H1", "H2", "H3", "TH", "TD", "Lbl", "Caption", "Figure"}


class Mark(NamedTuple):
    """A stretch of drawing on a page. Both numbers count from 0."""

    page: int
    number: int


class Element:
    """A paragraph, a cell, a picture and so on. Its role is PDF's name for it."""

    __slots__ = ("attributes", "children", "role", "words")

    def __init__(self, role: str, parent: "Element | None", words: str = "", attributes: str = "") -> None:
        self.role = role
        self.words = words  # said in place of a picture
        self.attributes = attributes  # the entries of a PDF dictionary
        self.children: list[Element | Mark] = []
        if parent:
            parent.children.append(self)


class Tags:
    """Builds the elements as pages are drawn, and brackets the drawing with the operators that mark it."""

    def __init__(self, add_operators: Callable[[str], None]) -> None:
        self.root = Element("Document", None)
        self.owners: list[list[Element]] = [[]]  # for each page, the element of each mark
        self._add = add_operators
        self._current = self.root
        self._by_key: dict[Hashable, Element] = {}
        self._heading_level = 0
        self._is_decoration = False
        self._is_paused = False
        self._is_mark_open = False
        self._owner_of_mark: Element | None = None  # none, for decoration

    @contextmanager
    def element(
        self, role: str, words: str = "", attributes: str = "", key: Hashable = None, resume: bool = False
    ) -> Iterator[None]:
        """What is drawn within belongs to a new element or, with `resume`, to the last one with this key."""
        outer = self._current
        if self._is_decoration or self._is_paused or outer.role == "Figure":
            yield  # a picture's words stand for all that is in it
            return
        if resume and key in self._by_key:
            self._current = self._by_key[key]
        else:
            self._current = Element(role, self._list() if role == "LI" else outer, words, attributes)
            if key is not None:
                self._by_key[key] = self._current
        yield
        self._current = outer

    @contextmanager
    def heading(self, level: int) -> Iterator[None]:
        """A level is never skipped, as a reader would take that for a missing section."""
        level = min(level, self._heading_level + 1)
        if not self._is_decoration:
            self._heading_level = level
        with self.element(f"H{level}"):
            yield

    @contextmanager
    def decoration(self) -> Iterator[None]:
        """What is drawn within is not read out, such as a footer or a repeated heading."""
        outer, self._is_decoration = self._is_decoration, True
        yield
        self._is_decoration = outer

    @contextmanager
    def paused(self) -> Iterator[None]:
        """While a form is drawn, which is marked as a whole wherever it is placed."""
        self._is_paused = True
        yield
        self._is_paused = False

    @property
    def needs_paragraph(self) -> bool:
        """Whether text that is written now has no element of its own."""
        return self._current.role not in _HOLD_TEXT

    def mark_text(self) -> None:
        """Call before drawing text."""
        self._mark(None if self._is_decoration else self._current)

    def mark_shape(self) -> None:
        """Call before drawing anything else. Outside a picture, it is decoration."""
        self._mark(self._current if self._current.role == "Figure" and not self._is_decoration else None)

    def end_mark(self) -> None:
        """What is drawn next starts a mark of its own."""
        if self._is_mark_open and not self._is_paused:
            self._add("EMC")
            self._is_mark_open = False

    def end_page(self) -> None:
        """Call before the page is shown."""
        self.end_mark()
        self.owners.append([])

    def _mark(self, owner: Element | None) -> None:
        if self._is_paused or (self._is_mark_open and owner is self._owner_of_mark):
            return
        self.end_mark()
        self._is_mark_open, self._owner_of_mark = True, owner
        if owner is None:
            self._add("/Artifact BMC")
            return
        mark = Mark(len(self.owners) - 1, len(self.owners[-1]))
        self.owners[-1].append(owner)
        owner.children.append(mark)
        self._add(f"/{owner.role} <</MCID {mark.number}>> BDC")

    def _list(self) -> Element:
        """Items that follow one another share a list."""
        last = self._current.children[-1] if self._current.children else None
        return last if isinstance(last, Element) and last.role == "L" else Element("L", self._current)
