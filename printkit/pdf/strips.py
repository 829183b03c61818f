"""Full-width strips of a page: measured first, then shared out among pages, and drawn last."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from printkit.pdf.pen import Pen
from printkit.problems import refusal

HEADING_HOLD = 8
Paint = Callable[[Pen, float, float, float], None]  # x, y and the height allowed


def _nothing(pen: Pen, x: float, y: float, height: float) -> None:
    pass


@dataclass(frozen=True)
class Strip:
    height: float
    paint: Paint = _nothing
    give: float = 0
    keep: int = 0  # how firmly it holds to the next strip; the weakest holds give way first
    is_gap: bool = False  # dropped at the head and foot of a page
    is_break: bool = False
    heading: "Strip | None" = None  # repeated if this strip opens a page


Page = list[Strip]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def kept(strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(strip, keep=strip.keep + 1) for strip in strips[:-1]), *strips[-1:]]


def stacked(strips: Sequence[Strip]) -> Strip:
    """Several strips as one, which shares any spare height among them."""
    least, give = height_of(strips), sum(strip.give for strip in strips)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        stretch = max(0, min(1, (height - least) / give)) if give else 0
        for strip in strips:
            allowed = strip.height + strip.give * stretch
            strip.paint(pen, x, y, allowed)
            y += allowed

    return Strip(least, paint, give)


def is_whole(strips: Sequence[Strip], room: float) -> bool:
    """Whether everything that should stay together can."""
    return all(height_of(_trimmed(chunk)) <= room for chunk in _chunks(strips))


def paginate(strips: Sequence[Strip], room: float, last_fill: float) -> list[Page]:
    if any(strip.height > room for strip in strips):
        raise refusal(
            "Part of this handout is too tall for one page.",
            "Shorten its longest names, or use normal print.",
        )
    sections: list[list[Strip]] = [[]]
    for strip in strips:
        if strip.is_break:
            sections.append([])
        else:
            sections[-1].append(strip)
    return [page for section in sections for page in _balanced(section, room, last_fill)]


def _balanced(strips: list[Strip], room: float, last_fill: float) -> list[Page]:
    """Moves a little more onto a last page that would otherwise hold a stray line or two."""
    chunks = list(_fitting(strips, room, 0))
    pages = _filled(chunks, room)
    limit = room
    while len(pages) > 1 and height_of(pages[-1]) < last_fill * room and limit > room / 2:
        limit -= room / 40
        if len(tighter := _filled(chunks, limit)) > len(pages):
            break
        pages = tighter
    return pages


def _fitting(strips: Page, room: float, weakest: int) -> Iterator[Page]:
    """Runs of strips that each fit a page, parted at the weakest holds that will do."""
    for chunk in _chunks(strips, weakest):
        if height_of(_trimmed(chunk)) <= room:
            yield chunk
        else:
            yield from _fitting(chunk, room, weakest + 1)


def _filled(chunks: list[Page], room: float) -> list[Page]:
    pages: list[Page] = []
    used = 0.0
    for chunk in chunks:
        if pages and used + height_of(_trimmed(chunk, head=False)) <= room:
            pages[-1] += chunk
            used += height_of(chunk)
        elif opening := _trimmed(chunk, foot=False):
            pages.append([opening[0].heading, *opening] if opening[0].heading else opening)
            used = height_of(pages[-1])
    return [_trimmed(page) for page in pages]


def _chunks(strips: Sequence[Strip], weakest: int = 0) -> Iterator[Page]:
    chunk: Page = []
    for strip in strips:
        chunk.append(strip)
        if strip.keep <= weakest and not strip.is_gap:
            yield chunk
            chunk = []
    if chunk:
        yield chunk


def _trimmed(strips: Page, head: bool = True, foot: bool = True) -> Page:
    inked = [index for index, strip in enumerate(strips) if not strip.is_gap]
    return strips[inked[0] if head else 0 : inked[-1] + 1 if foot else None] if inked else []
