"""The pupils' worksheet: the facts that its questions need, and none of their answers."""

from collections.abc import Sequence

from printkit.blocks import Blocks, Document, Field, Fields, Item, Panel, Part, Space, Text, spaced
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.questions.events import is_countable
from printkit.questions.sheets import Version
from printkit.rules.game import PoolGame


def worksheet_document(edition: Edition, level: int, versions: Sequence[Version], seed: int) -> Document:
    say = edition.say
    head = edition.masthead(say("worksheet.kind"), say("worksheet.subtitle", level=level))
    facts = _facts(edition, level)
    total = sum(question.marks for question in versions[0].questions)
    date = Field(say("worksheet.date"), length=22, grows=False)
    marks = Field(say("worksheet.out_of", marks=total), length=12, grows=False)
    name, gap = say("worksheet.name"), Space(4, 4)
    items: dict[tuple[int, int], Item] = {}  # pupils who share a question share its block
    parts = []
    for version in versions:
        body = [head, Fields((Field(name, version.pupil or ""), date, marks), 10), Space(2.5, 1), *facts]
        for number, question in enumerate(version.questions, 1):
            if (key := (number, id(question))) not in items:
                worth = say("worksheet.marks", marks=question.marks)
                items[key] = Item(str(number), (Text(question.prompt), *question.figure), worth)
            body += [gap, items[key]]
        label = say("worksheet.version", label=version.label) if len(versions) > 1 else ""
        parts.append(
            Part((tuple(body),), edition.footer(seed, label), version.pupil or label, last_page_fill=0.55)
        )
    return edition.document(say("worksheet.kind"), parts, duplex=len(versions) > 1)


def _facts(edition: Edition, level: int) -> Blocks:
    game, say = edition.game, edition.say
    if isinstance(game, PoolGame):
        topics = ("counter", "pin") if level == 1 else ("counter", "fatigue", "pin")
        return (
            Panel(
                spaced(
                    (Item("•", (Text(say(f"worksheet.pool_{topic}", level=level)),)) for topic in topics),
                    0.3,
                    0,
                )
            ),
        )
    given = "" if is_countable(game.dice) or level == 1 else say("worksheet.given_ways")
    return (Text(f"{say('worksheet.facts', level=level)} {given}"), Space(1.5), *small_charts(edition, game))
