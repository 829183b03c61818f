"""Reading real PDFs back."""

from collections import defaultdict
from contextlib import closing
from ctypes import c_double
from functools import lru_cache

import pypdfium2
from pypdfium2 import raw

import printkit

_MARGIN = 12 * 72 / 25.4
_IS_INK = [255 * (shade < 235) for shade in range(256)]
_SQUARE = 15  # points; a letter is compared only with those that reach into the same squares


def pdfs(request):
    return [file.content for file in printkit.render_handouts(request).files]


def page_count(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def page_texts(pdf):
    return list(_page_texts(pdf))


@lru_cache(maxsize=16)  # a test often looks for several things in one file
def _page_texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return tuple(" ".join(page.get_textpage().get_text_range().split()) for page in document)


def text_of(pdf):
    return " ".join(page_texts(pdf))


def faults(pdf, least_size=7.5, most_pages=4):
    """Ink in the margins, small type, and letters on top of one another."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [
            f"page {number}: {fault}"
            for number, page in zip(range(1, most_pages + 1), document, strict=False)
            for fault in _faults_on(page, least_size)
        ]


def _faults_on(page, least_size):
    picture = page.render(grayscale=True).to_pil().point(_IS_INK)
    left, top, right, bottom = picture.getbbox()
    if min(left, top, picture.width - right, picture.height - bottom) < _MARGIN - 1:
        yield "ink in the margin"
    near = defaultdict(list)
    for letter, size, box in _letters_on(page):
        if size < least_size:
            yield f"a small {letter}"
        left, bottom, right, top = box
        for across in {left // _SQUARE, right // _SQUARE}:
            for up in {bottom // _SQUARE, top // _SQUARE}:
                others = near[across, up]
                for other in others:
                    # Few letters reach one another at all, which is quicker to see.
                    if left < other[2] and other[0] < right and _covers(box, other, size):
                        yield f"{letter} overlaps at {left:.0f}, {bottom:.0f}"
                        break
                others.append(box)


def _letters_on(page):
    """Each letter or figure, with its size and its box."""
    text_page = page.get_textpage()
    text = text_page.raw
    left, right, bottom, top = (c_double() for _ in range(4))
    for index in range(text_page.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.isalnum() and letter <= "\u052f":
            assert raw.FPDFText_GetCharBox(text, index, left, right, bottom, top)
            yield letter, type_size(text, index), (left.value, bottom.value, right.value, top.value)


def type_size(text, index):
    """Of one letter, as it is printed on a page that may be enlarged."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    return raw.FPDFText_GetFontSize(text, index) * max(abs(matrix.a), abs(matrix.b))


def _covers(one, other, size):
    """In a title, the hook of an f reaches well over a t, so big type may come closer."""
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return across > max(1.5, size / 10) and down > 1.5
