"""Sharing strips out among pages. `room` is always the height that a page has for them."""

from collections.abc import Iterator, Sequence

from printkit.pdf.strips import Strip, height_of
from printkit.problems import refusal

Page = list[Strip]
_Group = list[Strip]  # strips that hold to one another

# To fill out a last page, the others are shortened by a fortieth at a time, to no less than half.
_SHORTENING_STEPS = 40
_SHORTEST_PAGE = 0.5


def fits_unbroken(strips: Sequence[Strip], room: float, running_head: Sequence[Strip] = ()) -> bool:
    """Whether everything that should stay together can. All but the opening may be under the running head."""
    first, *later = [*_groups(strips, breakable_hold=0)] or [[]]
    under_head = room - height_of(running_head)
    return _fits(first, room) and all(
        _fits(each, room if each[0].is_masthead else under_head) for each in later
    )


def paginate(
    strips: Sequence[Strip], room: float, last_page_fill: float, running_head: Sequence[Strip] = ()
) -> list[Page]:
    """As few pages as will do. The last before each break uses at least that share of its room, if it can.

    The running head opens each page but the first, unless some strip could not then fit under it.
    """
    tallest = max((strip.height for strip in strips), default=0)
    if tallest > room:
        raise refusal(
            "Part of this handout is too tall for one page.",
            "Shorten its longest names, or use normal print.",
        )
    head = list(running_head) if tallest + height_of(running_head) <= room else []
    sections: list[list[Strip]] = [[]]
    for strip in strips:
        if strip.is_page_break:
            sections.append([])
        else:
            sections[-1].append(strip)
    pages: list[Page] = []
    for section in sections:
        pages += _balanced_pages(section, room, last_page_fill, head, opens_part=not pages)
    return pages


def _balanced_pages(
    strips: list[Strip], room: float, last_page_fill: float, head: list[Strip], opens_part: bool
) -> list[Page]:
    """Moves a little more onto a last page that would otherwise hold a stray line or two."""
    groups = list(_groups_that_fit(strips, room - height_of(head), breakable_hold=0))
    pages = _filled_pages(groups, room, head, opens_part)
    shortened, least_fill = room, height_of(head) + last_page_fill * room
    while len(pages) > 1 and height_of(pages[-1]) < least_fill and shortened > room * _SHORTEST_PAGE:
        shortened -= room / _SHORTENING_STEPS
        shorter_pages = _filled_pages(groups, shortened, head, opens_part)
        if len(shorter_pages) > len(pages):
            break
        pages = shorter_pages
    return pages


def _groups_that_fit(strips: list[Strip], room: float, breakable_hold: int) -> Iterator[_Group]:
    """Groups that each fit a page, parted at the weakest holds that will do."""
    for group in _groups(strips, breakable_hold):
        if _fits(group, room):
            yield group
        else:
            yield from _groups_that_fit(group, room, breakable_hold + 1)


def _groups(strips: Sequence[Strip], breakable_hold: int) -> Iterator[_Group]:
    """Parts the strips at every hold that is no firmer than this one. A gap goes with what follows it."""
    group: _Group = []
    for strip in strips:
        group.append(strip)
        if strip.hold <= breakable_hold and not strip.is_gap:
            yield group
            group = []
    if group:
        yield group


def _filled_pages(groups: list[_Group], room: float, head: list[Strip], opens_part: bool) -> list[Page]:
    pages: list[Page] = []
    used = 0.0
    for group in groups:
        if pages and used + height_of(_without_closing_gaps(group)) <= room:
            pages[-1] += group
            used += height_of(group)
        elif opening := _without_opening_gaps(group):
            page = [] if (opens_part and not pages) or opening[0].is_masthead else list(head)
            if heading := opening[0].heading:
                page.append(heading)
            pages.append(page + opening)
            used = height_of(pages[-1])
    return [_without_closing_gaps(page) for page in pages]


def _fits(group: _Group, room: float) -> bool:
    return height_of(_without_opening_gaps(_without_closing_gaps(group))) <= room


def _without_opening_gaps(strips: list[Strip]) -> list[Strip]:
    start = 0
    while start < len(strips) and strips[start].is_gap:
        start += 1
    return strips[start:]


def _without_closing_gaps(strips: list[Strip]) -> list[Strip]:
    end = len(strips)
    while end and strips[end - 1].is_gap:
        end -= 1
    return strips[:end]
