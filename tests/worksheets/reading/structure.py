"""A PDF's tags, each with the ink that it marks. They say which paragraph or cell the ink is in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tests.worksheets.reading.ink import Ink, joined, read_pages

_OBJECT = re.compile(r"(\d+) 0 obj\s*(<</S/.*?)\s*endobj", re.DOTALL)
_CHILD = re.compile(r"(\d+) 0 R|(\d+)|<</S/(\w+)(?:[^<>]|<<[^<>]*>>|<\w*>)*>>")


@dataclass
class Element:
    role: str
    page: int = 0  # on which it starts, counted from 0
    children: list["Element | Ink"] = field(default_factory=list)
    span: int = 1  # of a cell, in columns
    said: str = ""  # by a screen reader, for a picture

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def ink(self) -> Ink:
        return joined([child.ink if isinstance(child, Element) else child for child in self.children])

    def find(self, role: str) -> Iterator["Element"]:
        """The outermost elements within it that have this role."""
        for child in self.elements:
            yield from [child] if child.role == role else child.find(role)


def read_structure(path: Path) -> tuple[list[Element], list[Ink]]:
    """What is read out, in order, and for each page what is not: borders, icons and the footer."""
    pdf, pages = path.read_bytes().decode("latin-1"), read_pages(path)
    objects = dict(_OBJECT.findall(pdf))
    page_objects = re.findall(r"(\d+) 0 R", re.search(r"/Kids \[(.*?)\]", pdf, re.DOTALL)[1])
    top = _element(re.search(r"/StructTreeRoot/K (\d+)", pdf)[1], objects, page_objects, pages)
    assert all(list(page) == [None] for page in pages), "some tagged ink is in no element"
    return top.elements, [page[None] for page in pages]


def _element(number: str, objects: dict[str, str], page_objects: list[str], pages: list[dict]) -> Element:
    role, children = re.fullmatch(r"<</S/(\w+).*?/K\[(.*)\]>>", objects[number]).groups()
    own_page = re.search(r"/Pg (\d+)", objects[number])
    found = Element(role, page_objects.index(own_page[1]) if own_page else len(pages))
    if span := re.search(r"/ColSpan (\d+)", objects[number].partition("/K[")[0]):
        found.span = int(span[1])
    if said := re.search(r"/Alt<(\w+)>", objects[number]):
        found.said = bytes.fromhex(said[1]).decode("utf-16")
    for address, mark, empty in _CHILD.findall(children):
        if mark:
            found.children.append(pages[found.page].pop(int(mark)))
        elif address:
            found.children.append(_element(address, objects, page_objects, pages))
        else:
            found.children.append(Element(empty, len(pages)))
    found.page = min([found.page, *(child.page for child in found.elements)])
    return found
