"""Full-width strips of a page: measured first, then shared out among pages, and drawn last."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from printkit.pdf.pen import Pen
from printkit.problems import refusal

Paint = Callable[[Pen, float, float, float], None]  # x, y and the height allowed


def _nothing(pen: Pen, x: float, y: float, height: float) -> None:
    pass


@dataclass(frozen=True)
class Strip:
    height: float
    paint: Paint = _nothing
    give: float = 0
    keep: bool = False  # on the same page as the next strip
    is_gap: bool = False  # dropped at the head and foot of a page
    is_break: bool = False
    heading: "Strip | None" = None  # repeated if this strip opens a page


Page = list[Strip]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def kept(strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(strip, keep=True) for strip in strips[:-1]), *strips[-1:]]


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
    chunks = [
        piece
        for chunk in _chunks(strips)
        for piece in ([chunk] if height_of(_trimmed(chunk)) <= room else _split(chunk, room))
    ]
    pages = _filled(chunks, room)
    limit = room
    while len(pages) > 1 and height_of(pages[-1]) < last_fill * room and limit > room / 2:
        limit -= room / 40
        if len(tighter := _filled(chunks, limit)) > len(pages):
            break
        pages = tighter
    return pages


def _split(chunk: Page, room: float) -> list[Page]:
    """What cannot stay whole may break anywhere but in its opening lines."""
    opening = 1
    while opening < len(chunk) and height_of(chunk[: opening + 1]) < room / 4:
        opening += 1
    return [chunk[:opening], *([strip] for strip in chunk[opening:])]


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


def _chunks(strips: Sequence[Strip]) -> Iterator[Page]:
    chunk: Page = []
    for strip in strips:
        chunk.append(strip)
        if not (strip.keep or strip.is_gap):
            yield chunk
            chunk = []
    if chunk:
        yield chunk


def _trimmed(strips: Page, head: bool = True, foot: bool = True) -> Page:
    inked = [index for index, strip in enumerate(strips) if not strip.is_gap]
    return strips[inked[0] if head else 0 : inked[-1] + 1 if foot else None] if inked else []
