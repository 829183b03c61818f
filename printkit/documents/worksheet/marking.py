"""The marking table: every version's answers, a line for each."""

from collections.abc import Sequence

from printkit.blocks import Block, Blocks, Cell, Space, Table, Text, batches, listing
from printkit.documents.shared.edition import Edition
from printkit.questions.sheets import Version
from printkit.wording.voice import Voice

# A column's weight is roughly the number of letters that it must hold on one line.
_NAME_COLUMN, _LABEL_COLUMN = 17, 10
_NARROWEST_COLUMN, _WIDEST_COLUMN = 9, 20
_PADDING = 3


def marking_tables(edition: Edition, versions: Sequence[Version]) -> Blocks:
    """A column for each question whose answer varies. Nothing, for a single version."""
    if len(versions) == 1:
        return ()
    say, numbers = edition.say, range(1, len(versions[0].questions) + 1)
    varied = [number for number in numbers if len({_brief(each, number) for each in versions}) > 1]
    blocks: list[Block] = []
    if same := [number for number in numbers if number not in varied]:
        blocks += [
            Space(4),
            Text(say("worksheet.same_for_all", numbers=same, just_one=len(same) == 1), "table"),
        ]
    tables = batches(varied, 3 if edition.large else 8)
    for columns in tables:
        title = say(
            "worksheet.marking_heading",
            numbers=columns if len(tables) > 1 else None,
            just_one=len(columns) == 1,
        )
        blocks += [Space(5), Text(title, "heading"), _table(versions, columns, say)]
    return tuple(blocks)


def _brief(version: Version, number: int) -> str:
    return version.questions[number - 1].brief


def _table(versions: Sequence[Version], numbers: Sequence[int], say: Voice) -> Table:
    named = bool(versions[0].pupil)
    rows: list[list[Cell | str]] = [
        [Cell(lead=each.pupil or each.label, style="note"), *(_brief(each, number) for number in numbers)]
        for each in versions
    ]
    weights = [_NAME_COLUMN if named else _LABEL_COLUMN]
    for number in numbers:
        longest = max(len(_brief(each, number)) for each in versions)
        weights.append(min(max(longest + _PADDING, _NARROWEST_COLUMN), _WIDEST_COLUMN))
    headings = [say("worksheet.pupil", named=named), *map(str, numbers)]
    return listing(headings, rows, weights, style="note", give=1)
