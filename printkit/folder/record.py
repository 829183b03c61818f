"""The record in an output folder: how each handout there was made. docs/updating.md describes it."""

import os
import tomllib
from pathlib import Path
from typing import Any

import tomli_w

from printkit import limits
from printkit.checked import CheckedTable, Malformed
from printkit.files import read_bytes
from printkit.folder.entries import ClassIdentity, Entry, RecordedFile, is_plain_pdf_name, with_pack_classes
from printkit.folder.format_1 import as_format_2
from printkit.folder.stored_options import options_table, read_options, read_reading, reading_keys
from printkit.folder.stored_paths import path_value, read_path
from printkit.handouts.options import StoredRules, attendance_of
from printkit.keyed import digest
from printkit.plaintext import decode
from printkit.problems import InputError, TypedTerm, mention, refusal
from printkit.roster.edits import Fingerprint

RECORD_NAME = "printkit-record.toml"
FORMAT = 2
_HEADER = '# How the handouts in this folder were made. "printkit update" reads it, so keep it with them.\n\n'
_RULES_KEY_DIGITS = 12
_LONGEST_DETAIL = 200


def has_record(folder: Path) -> bool:
    return os.path.lexists(folder / RECORD_NAME)


def read_record(folder: Path) -> list[Entry]:
    """The handouts of a record in any format so far. A folder with no record has none."""
    if not has_record(folder):
        return []
    path = folder / RECORD_NAME
    text = decode(read_bytes(path, limits.RECORD_BYTES), str(path))
    try:
        record = CheckedTable(tomllib.loads(text), "record")
        if _format_of(record, path) == 1:
            # It does not say which class a pack's worksheet was for.
            return with_pack_classes(_read_entries(as_format_2(record), folder))
        return _read_entries(record, folder)
    except (Malformed, ValueError, RecursionError) as error:
        by_name = f'The list of handouts, "{RECORD_NAME}" in "{folder.name}",'
        called = TypedTerm("This record", plainly=by_name)
        raise refusal(
            mention("{} is damaged. {}.", called, str(error)[:_LONGEST_DETAIL].rstrip(".")),
            "Undo the last edit to it, or move it away and make the handouts again. No PDF was touched.",
            str(path),
        ) from None


def record_bytes(entries: list[Entry], folder: Path) -> bytes:
    """The record for a folder, in the current format."""
    handouts = []
    rules: dict[str, Any] = {}  # a pack's handouts share one copy
    for entry in entries:
        table: dict[str, Any] = {"request": options_table(entry.options, folder)}
        if entry.usual_name != entry.names[0]:
            table["usual_name"] = entry.usual_name
        if entry.rules:
            table["rules"] = key = digest(tomli_w.dumps(entry.rules.table))[:_RULES_KEY_DIGITS]
            rules[key] = {"game": entry.rules.table}
        if entry.class_list:
            table["class_list"] = _fingerprint_table(entry.class_list)
        if entry.packed_for:
            table["packed_for"] = [_class_table(each, folder) for each in entry.packed_for]
        if entry.has_unprinted_results:
            table["unprinted_results"] = True
        table["files"] = [
            {"name": each.name, "sha256": each.sha256, "pages": each.pages} for each in entry.files
        ]
        handouts.append(table)
    text = _HEADER + tomli_w.dumps({"format": FORMAT, "handouts": handouts, "rules": rules})
    return text.encode("utf-8", "replace")


def _fingerprint_table(fingerprint: Fingerprint) -> dict[str, Any]:
    if fingerprint.pupils is None:
        return {"present": fingerprint.present}
    table = {"present": fingerprint.present, "pupils": " ".join(fingerprint.pupils)}
    if fingerprint.needs:
        table["needs"] = fingerprint.needs
    return table


def _class_table(identity: ClassIdentity, folder: Path) -> dict[str, Any]:
    table = _fingerprint_table(identity.fingerprint) | reading_keys(identity.reading)
    if identity.file:
        table["file"] = path_value(identity.file, folder)
    return table


def _format_of(record: CheckedTable, path: Path) -> int:
    version = record.get("format", int)
    if version > FORMAT:
        raise refusal("This record was written by a newer printkit.", "Upgrade printkit.", str(path))
    if version < 1:
        raise Malformed(f"There is no format {version}.")
    return version


def _read_entries(record: CheckedTable, folder: Path) -> list[Entry]:
    return [_read_entry(handout, record, folder) for handout in record.inners("handouts")]


def _read_entry(stored: CheckedTable, record: CheckedTable, folder: Path) -> Entry:
    try:
        options = read_options(stored.inner("request"), folder)
    except InputError as error:
        raise Malformed(error.problems[0].what) from None
    files = tuple(map(_read_file, stored.inners("files")))
    if not files:
        raise Malformed("A handout has no files.")
    rules = None
    if key := stored.optional("rules", str):
        rules = StoredRules(record.inner("rules").inner(key).get("game", dict))
    class_list = _read_fingerprint(stored.inner("class_list")) if attendance_of(options) else None
    return Entry(
        options,
        files,
        stored.optional("usual_name", str) or files[0].name,
        rules,
        class_list,
        tuple(_read_class(each, folder) for each in stored.optional_inners("packed_for")),
        bool(stored.optional("unprinted_results", bool)),
    )


def _read_file(stored: CheckedTable) -> RecordedFile:
    name = stored.get("name", str)
    if not is_plain_pdf_name(name):
        raise Malformed(f'It names "{name}", which is not a PDF inside this folder.')
    return RecordedFile(name, stored.get("sha256", str), stored.get("pages", str))


def _read_class(stored: CheckedTable, folder: Path) -> ClassIdentity:
    file = stored.optional("file", str)
    return ClassIdentity(
        _read_fingerprint(stored), read_path(file, folder) if file else None, read_reading(stored)
    )


def _read_fingerprint(stored: CheckedTable) -> Fingerprint:
    pupils = stored.optional("pupils", str)
    return Fingerprint(
        stored.get("present", str),
        None if pupils is None else tuple(pupils.split()),
        stored.optional("needs", str) or "",
    )
