"""Making handouts, and telling the user what was written and how to print it."""

from dataclasses import asdict
from pathlib import Path

import typer

from printkit.cli.options import paper_size
from printkit.cli.terminal import progress_bar, show, show_json, tell
from printkit.handouts.making import Outcome, make_handouts
from printkit.handouts.request import Handout, Request
from printkit.wording.phrases import phrase


def request_for(
    handout: Handout,
    game: str | None,
    variations: list[str] | None,
    settings: list[str] | None,
    paper: str | None,
    large_print: bool,
    font: str | None,
) -> Request:
    return Request(
        handout, game, tuple(variations or ()), tuple(settings or ()), paper_size(paper), large_print, font
    )


def publish(
    requests: list[Request],
    folder: Path,
    as_json: bool,
    then_open: bool,
    extra: dict[str, object] | None = None,
) -> None:
    with progress_bar() as advance:
        outcome = make_handouts(requests, folder.expanduser(), advance)
    data = _data(outcome) | (extra or {})
    if as_json:
        show_json(data)
    else:
        list_files("Wrote", outcome)
    if "seed" in data:
        tell(f"Seed {data['seed']}. Add --seed {data['seed']} to make the same again.")
    for draft in outcome.drafts:
        for note in draft.notes:
            tell(note)
    if any(file.role == "bracket" and file.path.name in outcome.kept for file in outcome.files):
        tell("This bracket replaces an earlier one. After a rule change, printkit update keeps the draw.")
    finish(outcome, then_open)


def list_files(verb: str, outcome: Outcome) -> None:
    for file in outcome.files:
        facts = {"copies": len(file.pages), "pages": sum(file.pages), "pool": file.is_pool}
        show(f"{verb} {file.path}")
        show(
            "  "
            + " ".join(
                filter(
                    None, [file.why, phrase("printing.size", facts), phrase(f"printing.{file.role}", facts)]
                )
            )
        )


def finish(outcome: Outcome, then_open: bool) -> None:
    if outcome.kept:
        tell(f"Kept in {next(iter(outcome.kept.values())).parent}: the earlier {', '.join(outcome.kept)}.")
    for file in outcome.files if then_open else ():
        if typer.launch(str(file.path.resolve())):
            tell(f"No viewer would open {file.path}. Open it yourself to print it.")


def _data(outcome: Outcome) -> dict[str, object]:
    data: dict[str, object] = {"files": [file.path for file in outcome.files]}
    for draft in outcome.drafts:
        if draft.request.seed is not None:
            data["seed"] = draft.request.seed
        if draft.versions:
            keys = ("kind", "text", "answer", "working", "marks")
            data["versions"] = [
                {
                    "label": version.label,
                    "pupil": version.pupil,
                    "questions": [
                        {key: getattr(question, key) for key in keys} for question in version.questions
                    ],
                }
                for version in draft.versions
            ]
        if event := draft.tournament:
            data["matches"] = [
                {
                    "number": match.number,
                    "round": match.round,
                    "sides": [asdict(side) for side in match.sides],
                }
                | ({"if_needed": True} if match.if_needed else {})
                for match in event.matches
            ]
            if event.groups:
                data["teams" if event.format == "dual" else "groups"] = event.groups
            if event.left_over:
                data["left_over"] = event.left_over
    return data
