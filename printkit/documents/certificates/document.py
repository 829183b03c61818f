"""A page for each pupil, which says the best that they did and never what they lost."""

from dataclasses import replace

from printkit.blocks import Certificate, Document, Field, Part
from printkit.documents.shared.edition import BaseEdition
from printkit.tournament.honours import Honour, Title, honours
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress

# Anyone else's medal has the game's own emblem.
_MEDAL_ICONS: dict[Title, str] = {
    "champion": "trophy",
    "champion_team": "trophy",
    "runner_up": "medal",
    "third": "medal-outline",
    "consolation": "trophy-variant",
    "group_winner": "star",
    "referee": "whistle",
}
_WITHOUT_LAURELS: tuple[Title, ...] = ("referee", "player")


def certificates_document(edition: BaseEdition, tournament: Tournament) -> Document:
    footer, found = edition.footer_without_rules(seed=None), honours(Progress(tournament))
    parts = [
        Part(((_certificate(edition, each, len(found)),),), footer, bookmark=each.name) for each in found
    ]
    return replace(
        edition.document(edition.say("certificates.handout_title"), parts, landscape=True),
        single_sided=True,
        page_label="",
    )


def _certificate(edition: BaseEdition, honour: Honour, players: int) -> Certificate:
    say, look = edition.say, edition.look
    event = say("certificates.event") if edition.game else say("certificates.event_without_game")
    title, deed = say.filled(f"certificates.{honour.title}", group=honour.group, players=players)
    if honour.wins and honour.title == "player":
        deed = say("certificates.with_wins", wins=honour.wins)
    return Certificate(
        event=" · ".join(filter(None, [event, look.label])),
        title=title,
        preamble=say("certificates.preamble"),
        name=honour.name,
        deed=deed,
        emblem=edition.emblem,
        medal=_MEDAL_ICONS.get(honour.title, edition.emblem),
        has_laurels=honour.title not in _WITHOUT_LAURELS,
        signing=(Field(say("certificates.signed")), Field(say("bracket.date"), look.date)),
    )
