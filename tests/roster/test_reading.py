import json
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from printkit.problems import InputError
from printkit.roster.attendance import absentees, labelled
from printkit.roster.options import ReadingOptions
from printkit.roster.reading import read_class_list
from tests.roster import containers

SAMPLES = Path(__file__).parents[1] / "fixtures" / "class-lists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
PAIR = ["Ada Okafor", "Ben Lindqvist"]


def read(content, *columns):
    return read_class_list(
        content.encode() if isinstance(content, str) else content, "list", ReadingOptions(columns)
    )


def workbook(**sheets):
    return containers.workbook({name: containers.grid_of(rows) for name, rows in sheets.items()})


def ods(rows):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    with zipfile.ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="7B">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def ods_row(text, rows=1, columns=1):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string" '
        f'table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row>'
    )


@pytest.mark.parametrize("sample", EXPECTED)
def test_samples(sample):
    assert read((SAMPLES / sample).read_bytes()).names == EXPECTED[sample]


@pytest.mark.parametrize(
    "text",
    [
        "• Ada Okafor\n• Ben Lindqvist",
        "- Ada Okafor\r- Ben Lindqvist\r",
        "1 Ada Okafor\n2 Ben Lindqvist",
        "Class 7B\n\nAda Okafor\nBen Lindqvist\n-----\nTotal: 2",
        "```\n\x1b[32mAda Okafor\x1b[0m\nBen Lindqvist\n```",
        "Ada Okafor,\nBen Lindqvist,",
        "Ada Okafor; Ben Lindqvist",
        "Okafor, Ada; Lindqvist, Ben",
        "Okafor, Ada\nLindqvist, Ben",
        '"Okafor, Ada"\n"Lindqvist, Ben"',
        "Name\nOkafor, Ada\nLindqvist, Ben",
        "STUDENT NAME\nAda Okafor\nBen Lindqvist",
        'To: "Okafor, Ada" <a@example.org>, Ben Lindqvist <b@example.org>, c@example.org',
        "Okafor, Ada <a@example.org>, Lindqvist, Ben <b@example.org>",
        "Ada Okafor a@example.org\nBen Lindqvist (02/03/2014)",
        "Ada Okafor,a@example.org,88\nBen Lindqvist,b@example.org,70",
        "Autumn marks\nAda Okafor,88\nBen Lindqvist,70",
        "Ada Okafor,absent\nBen Lindqvist,70",
        "Ada Okafor 17/20\nBen Lindqvist - 85%",
        "Ada Okafor B+\nBen Lindqvist 4 March 2013",
        "Ada Okafor (nut allergy)\nBen Lindqvist, SEN",
        "Ada Okafor [FSM]\nBen Lindqvist: away on Friday",
        "Autumn term\n\nRed table\n1. Ada Okafor\n2. Ben Lindqvist\n3.",
        "1. Ada Okafor\t2. Ben Lindqvist",
        "Name,Status\nAda Okafor,Active\nDev Raman,Withdrawn\nBen Lindqvist,\nMales: 1 Females: 1",
        "1. Ada Okafor\nBen Lindqvist",
        "17\tOkafor, Ada\tF\n18\tLindqvist, Ben\tM",
        "Uczeń;Ocena\nAda Okafor;5\nBen Lindqvist;4",
        "sep=;\nNom;Prénom\nOkafor;Ada\nLindqvist;Ben",
        "Name|Surname\nAda|Okafor\nBen|Lindqvist",
        "first_name,last_name,Parent Name\nAda,Okafor,Uche Okafor\nBen,Lindqvist,Siv Lindqvist",
        'Student,Preferred name\n"Okafor, Adaeze",Ada\n"Lindqvist, Ben",',
        "Name,Preferred Name\nAdaeze Okafor,Ada Okafor\nBenedikt Lindqvist,Ben",
        "Legal Forename,Forename,Surname\nAdaeze,Ada,Okafor\nBenedikt,Ben,Lindqvist",
        "Student,Name\n1001,Ada Okafor\n1002,Ben Lindqvist",
        'Name,Notes\nAda Okafor,"two\nlines"\nName,Notes\nBen Lindqvist,\nClass average,71',
        "<html><table><tr><th>Name<th>Mark<tr><td>Ada Okafor<td>9<tr><td>Ben Lindqvist<td>7</table></html>",
    ],
)
def test_lists_as_people_bring_them(text):
    assert read(text).names == PAIR


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert read("Chloé Marchand\r\nSøren Dahl\r\n".encode(encoding)).names == ["Chloé Marchand", "Søren Dahl"]


def test_a_suffix_is_not_a_pupil_or_a_first_name():
    assert read("Ada Okafor\nBen Lindqvist, Jr.").names == ["Ada Okafor", "Ben Lindqvist, Jr."]
    assert read('Name,ID\n"Lindqvist, Ben, Jr.",4').names == ["Ben Lindqvist, Jr."]


def test_a_digit_does_not_cost_a_pupil_their_surname():
    assert read("Forename,Surname\nAda,Okafor 2").names == ["Ada Okafor 2"]


def test_a_wrapped_list_and_a_last_and():
    assert read("Ada, Ben, Chloé,\nDev, Elif and Finn").names == [
        "Ada",
        "Ben",
        "Chloé",
        "Dev",
        "Elif",
        "Finn",
    ]


def test_skipped_rows_are_reported_without_their_content():
    found = read((SAMPLES / "canvas.csv").read_bytes())
    assert [skipped.line for skipped in found.skipped] == [2, 3, 6]
    assert "10.00" not in repr(found)


@pytest.mark.parametrize(
    "text",
    [
        "Okafor,Ada\nLindqvist,Ben",
        "No,Name,,Mark\n1,Ada,Okafor,9\n2,Ben,Lindqvist,7",
        "Ada Okafor, Ben Lindqvist\nDev Raman, Isla Drummond",
        "Student,Name\nAda Okafor,Uche Okafor\nBen Lindqvist,Siv Lindqvist",
    ],
)
def test_an_ambiguous_list_names_the_way_out(text):
    with pytest.raises(InputError, match="columns="):
        read(text)


def test_columns_by_heading_or_number():
    assert read("Okafor,Ada\nLindqvist,Ben", "2", "1").names == PAIR
    assert read("Who,Buddy\nAda Okafor,Dev\nBen Lindqvist,Isla", "who").names == PAIR
    with pytest.raises(InputError, match='Did you mean "Surname"'):
        read("Forename,Surname\nAda,Okafor", "Surnam")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('Name,Notes\nAda Okafor,"kind\nBen Lindqvist,quick\n', "line 2: A quote mark"),
        ("Name,Mark\nOkafor, Ada,9\n", "line 2: This row has more cells"),
        ("\n \n", "No names"),
        ("x" * 200, "longer than a name"),
        ("\n".join(f"Pupil {n}" for n in range(5001)), "more than 5,000"),
        ("a\n" * 10**6, "far longer"),
        ("ab, " * 10**6, "far longer"),
    ],
    ids=range(7),
)
def test_a_child_is_never_lost_in_silence(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_sheet_with_pupils_is_found_and_the_others_are_named():
    found = read(workbook(Cover=[["Autumn term"]], Pupils=[["Name"], *([name] for name in PAIR)]))
    assert found.names == PAIR
    assert '"Cover"' in " ".join(found.notes)


def test_ods():
    assert read(ods("".join(map(ods_row, PAIR)))).names == PAIR


def test_a_tiny_spreadsheet_that_would_fill_memory_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Ada", "Ben"
    book.save(far_corner := BytesIO())
    with zipfile.ZipFile(bomb := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 2**20))
    for content in (far_corner.getvalue(), bomb.getvalue(), ods(ods_row("Ada", 10**6, 10**4))):
        with pytest.raises(InputError, match="far larger inside"):
            read(content)


def test_namesakes_get_distinct_labels():
    assert labelled(["Sam", "Ada", "sam", "Sam (1)"]) == ["Sam (2)", "Ada", "sam (3)", "Sam (1)"]


def test_absent_means_exactly_one_pupil():
    labels = labelled(["Sam Bright", "Sam Keller", "Chloé Marchand", "Ada", "Ada"])
    assert absentees(labels, ["chloe", "Keller, Sam", "Ada (2)"]) == [
        "Chloé Marchand",
        "Sam Keller",
        "Ada (2)",
    ]
    for typed, message in (("Sam", "matches 2"), ("Ada", "matches 2"), ("Zed", "no one"), ("", "no one")):
        with pytest.raises(InputError, match=message):
            absentees(labels, [typed])


def test_a_binary_xls():
    assert read((SAMPLES.parent / "register.xls").read_bytes()).names == ["Łucja Żurek", "Ada Okafor"]
