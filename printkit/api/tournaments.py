"""The public functions that carry a tournament on, and that pick names."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from printkit.api import arguments
from printkit.api.request import FilePath, Request, options_for
from printkit.handouts.editions import Editions
from printkit.handouts.options import PickOptions, TeamsOptions
from printkit.jobs import picking
from printkit.jobs import tournament_steps as steps
from printkit.jobs.tournament_files import bracket_place
from printkit.jobs.tournaments import ResultsOptions, TournamentReport, carry_on


def record_results(
    bracket: FilePath,
    winners: Mapping[int, str] | Sequence[str] = (),
    scores: Mapping[int, Sequence[int] | str] | Sequence[str] = (),
    draws: Sequence[int] = (),
    undo: Sequence[int] = (),
    add: Sequence[str] = (),
    withdraw: Sequence[str] = (),
    rename: Mapping[str, str] | Sequence[str] = (),
    certificates: bool = False,
) -> TournamentReport:
    """As `printkit results`. With only the bracket, it writes nothing and says where the tournament stands.

    It renames, takes back, adds, records draws and then winners, and last withdraws.
    """
    wanted: tuple[steps.Step, ...] = (
        *map(steps.typed_rename, _as_typed("rename", rename)),
        *(steps.Undo(arguments.whole_number("undo", number)) for number in arguments.several(undo)),
        *map(steps.Add, arguments.texts("add", add)),
        *(steps.Level(arguments.whole_number("draws", number)) for number in arguments.several(draws)),
        *map(steps.typed_win, _as_typed("winners", winners)),
        *map(steps.typed_scores, _as_typed("scores", scores)),
        *map(steps.Withdraw, arguments.texts("withdraw", withdraw)),
    )
    folder, name = bracket_place(arguments.path("bracket", bracket), Path("output"))
    with_certificates = arguments.flag("certificates", certificates)
    options = ResultsOptions(
        folder=folder,
        name=name,
        steps=wanted,
        certificates=with_certificates,
        reprint=bool(wanted) or with_certificates,
    )
    return carry_on(options, Editions())


def pick_names(
    request: Request, remember: bool = False, folder: FilePath = "output"
) -> picking.NamesPicked | picking.TeamsMade:
    """The names or teams of a "picked" request, without a PDF. Only `remember` uses the folder."""
    options = options_for(request)
    if not isinstance(options, PickOptions | TeamsOptions):
        raise arguments.wrong("request", request.handout, 'a Request whose handout is "picked"')
    if arguments.flag("remember", remember):
        return picking.pick_remembering(options, arguments.path("folder", folder))
    return picking.pick(options)


def _as_typed(option: str, value: object) -> Iterator[str]:
    """From a mapping or from texts, into texts such as "3=Ada" and "3=7-4"."""
    if not isinstance(value, Mapping):
        yield from arguments.texts(option, value)
        return
    for key, item in value.items():
        parts: list[Any] = arguments.several(item) if option == "scores" else [arguments.text(option, item)]
        name, *texts = (arguments.name_or_number(option, each) for each in (key, *parts))
        yield f"{name}={'-'.join(texts)}"
