"""The Classes screen's calls."""

from collections import Counter
from dataclasses import asdict

from printkit.app.calls.needs import needs_given, needs_json
from printkit.app.context import Context
from printkit.app.words import handout_title, plain, problems_json
from printkit.checked import CheckedTable, Malformed
from printkit.handouts.compose import roles_of
from printkit.jobs.class_lists import read_class, reading_remarks
from printkit.jobs.results import Json
from printkit.listing import on_lines
from printkit.problems import Problem, refusal
from printkit.roster.needs import KNOWN_NEEDS, Needs
from printkit.roster.options import ReadingOptions
from printkit.roster.result import ClassList, ClassListError, Entry
from printkit.workspace import classes, output, revising
from printkit.workspace.classes import NameEdit, SavedClass


def read_upload(context: Context, asked: CheckedTable) -> Json:
    """A list that cannot be read is a result too, since its outline lets the user point at the names."""
    upload = context.session.uploads.get(asked.get("upload", str))
    if upload is None:
        raise refusal("printkit no longer has that list.", "Drop or paste it again.")
    sheet, encoding, needs = (
        asked.optional(option, str) or None for option in ("sheet", "encoding", "needs")
    )
    try:
        found = read_class(
            upload,
            ReadingOptions(
                asked.optional_texts("columns"), sheet, asked.optional_texts("only"), encoding, needs
            ),
        )
    except ClassListError as error:
        refused: Json = {"names": [], "skipped": [], "notes": []}
        return refused | {"outline": asdict(error.outline), "doubts": problems_json(error.problems)}
    return {
        "names": list(map(_entry_json, found.entries)),
        "skipped": [{**each._asdict(), "name": found.skipped_names.get(each.line)} for each in found.skipped],
        "notes": list(map(plain, [*found.notes, *reading_remarks(found)])),
        "outline": asdict(found.outline),
        "doubts": problems_json([*found.doubts, *_needs_doubts(found)]),
    }


def drop_upload(context: Context, asked: CheckedTable) -> Json:
    context.session.uploads.drop(asked.get("upload", str))
    return {}


def add_class(context: Context, asked: CheckedTable) -> Json:
    """`needs`, if it is given, has one for each name."""
    names = asked.texts("names")
    needs = [Needs(**needs_given(each)) for each in asked.inners("needs")] if "needs" in asked else []
    if needs and len(needs) != len(names):
        raise Malformed("The needs do not match the names.")
    return _class_json(classes.add_class(context.workspace, asked.get("title", str), names, needs))


def open_class(context: Context, asked: CheckedTable) -> Json:
    return _class_json(classes.open_class(context.workspace, asked.get("name", str)))


def edit_class(context: Context, asked: CheckedTable) -> Json:
    edits = [NameEdit(each.optional("pupil", str), each.get("name", str)) for each in asked.inners("edits")]
    return _class_json(
        classes.edit_class(
            context.workspace,
            asked.get("name", str),
            asked.optional("title", str),
            edits,
            asked.texts("seen"),
        )
    )


def mark_absent(context: Context, asked: CheckedTable) -> Json:
    name, is_absent = asked.get("name", str), asked.get("is_absent", bool)
    return _class_json(
        classes.mark_absent(context.workspace, name, asked.texts("pupils"), is_absent, asked.texts("seen"))
    )


def count_class_handouts(context: Context, asked: CheckedTable) -> Json:
    """How many of each sort would be deleted with a class, and how many PDFs cannot be checked."""
    workspace = context.workspace
    found = revising.class_handouts(workspace, classes.class_traces(workspace, asked.get("name", str)))
    return {
        "counts": Counter(handout_title(roles_of(entry.options)[0]) for entry in found),
        "unrecorded": output.count_unrecorded_pdfs(workspace),
    }


def delete_class(context: Context, asked: CheckedTable) -> Json:
    classes.delete_class(context.workspace, asked.get("name", str))
    context.session.previews.clear()
    return {}


def _entry_json(entry: Entry) -> Json:
    line: Json = {"line": entry.line, "name": entry.name}
    has_needs = entry.needs.needs != Needs() and not entry.needs.clash
    return line | {"needs": needs_json(entry.needs.needs)} if has_needs else line


def _needs_doubts(found: ClassList) -> list[Problem]:
    """They never quote a cell, which may hold private notes."""
    remedy = "Save the class, and then look under “Pupils’ needs”."
    doubts = []
    if lines := [entry.line for entry in found.entries if entry.needs.has_other_words]:
        what = f"The column of needs has other words on {on_lines(lines)}. Only {KNOWN_NEEDS} are read."
        doubts.append(Problem(what, remedy))
    if lines := [entry.line for entry in found.entries if entry.needs.clash]:
        what = f"The needs on {on_lines(lines)} cannot all be met on one sheet, so they were left out."
        doubts.append(Problem(what, remedy))
    return doubts


def _class_json(saved: SavedClass) -> Json:
    pupils = zip(saved.pupils, saved.names, strict=True)
    return {
        "name": saved.file.name,
        "title": saved.title,
        "doubts": [{"text": plain(doubt.what)} for doubt in saved.doubts],
        "needs_doubts": problems_json(saved.needs.doubts),
        "is_names_alone": saved.is_names_alone,
        "pupils": [
            {"pupil": pupil, "name": name, "is_absent": pupil in saved.absent} for pupil, name in pupils
        ],
    }
