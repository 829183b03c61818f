"""A PDF's tags, as a screen reader would walk them. pdfminer reads the file, apart from printkit."""

from collections import defaultdict
from dataclasses import dataclass
from io import BytesIO

import pdfplumber
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text


@dataclass
class Tag:
    role: str
    attributes: dict
    alt: str
    children: list  # tags, and the text of its own marks

    def every(self, *roles):
        """Itself and all within it that have one of these roles, in reading order."""
        own = [self] if self.role in roles else []
        return own + [tag for child in self.children if isinstance(child, Tag) for tag in child.every(*roles)]

    @property
    def spoken(self):
        parts = (child.spoken if isinstance(child, Tag) else child for child in self.children)
        return self.alt or " ".join(" ".join(parts).split())


def structure_of(pdf):
    with pdfplumber.open(BytesIO(pdf)) as opened:
        marked = defaultdict(str)
        for page in opened.pages:
            for char in page.chars:
                marked[page.page_obj.pageid, char["mcid"]] += char["text"]
        return _tag(resolve1(opened.doc.catalog["StructTreeRoot"])["K"], marked)


def _tag(reference, marked):
    element = resolve1(reference)
    children = [
        marked[element["Pg"].objid, child] if isinstance(child, int) else _tag(child, marked)
        for child in element.get("K", ())
    ]
    attributes = {key: getattr(value, "name", value) for key, value in element.get("A", {}).items()}
    return Tag(element["S"].name, attributes, decode_text(element.get("Alt", b"")), children)
