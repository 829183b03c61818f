"""Lists as schools export them: each is read right, or the doubt is told."""

import json
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from printkit import InputError, read_names
from printkit.roster.vocabulary import LANGUAGES, phrase_key
from tests.roster import containers
from tests.roster.containers import Box, grid_of
from tests.roster.samples import TRIO, read

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORTS, ORDINARY = (
    json.loads((FIXTURES / folder / "expected.json").read_text(encoding="utf-8"))
    for folder in ("exports", "class-lists")
)
GUESSED = ("gbk-with-heading.csv", "cp1251.txt", "mac-roman.csv")


def doubts(content, **options):
    try:
        return " ".join(read(content, **options).warnings)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("name", EXPORTS)
def test_sample_exports(name):
    content = (FIXTURES / "exports" / name).read_bytes()
    if EXPORTS[name] is not None:
        assert read(content).names == EXPORTS[name]
    assert bool(doubts(content)) == (EXPORTS[name] is None or name in GUESSED)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_list_raises_no_warning(name):
    assert read_names(FIXTURES / "class-lists" / name).warnings == []


@pytest.mark.parametrize(
    "text",
    [
        # Tables
        "Participants,3 / Start,9:00 /  / Name,Mark / Ivo Tarn,1 / Mira Quell,2 / Odo Venn,3",
        "Name,Mark / Ivo Tarn,1 / Mira Quell,2 / Odo Venn,3 /  / Question,Correct / How Many Dice,50%",
        "Name,ID,Mark,Sex / Ivo Tarn,1,5,M / Mira Quell,2,5,F /  / r.p,,Page: 2 /  / "
        "Name,ID,Mark,Sex / Odo Venn,3,5,M",
        "Name,Mark / Ivo Tarn,1 / Mira Quell,2 / Odo Venn,3 /  / Teacher name,Room / Hesper Brill,4",
        "No,Name,No,Name / 1,Ivo Tarn,3,Odo Venn / 2,Mira Quell,,",
        "Pupil,,Parent, / Forename,Surname,Forename,Surname / Ivo,Tarn,Al,Bo / Mira,Quell,Cy,Di / "
        "Odo,Venn,Ed,Fa",
        "Notes,Name / Asthma,Ivo Tarn / ,Mira Quell / Asthma,Odo Venn",
        "Teacher: Ms Brill / Date: 4/9/2031 / Boys / Ivo Tarn / Mira Quell / Odo Venn",
        "Ivo Tarn, / Mira Quell,7 / Odo Venn,8",
        # Statuses
        "Name,Lunch status,IEP status / Ivo Tarn,Inactive,Inactive / Mira Quell,Active, / Odo Venn,,Exited",
        "Name,Enrolment status / Ivo Tarn,Active / Bo Lusk,Withdrawn / Mira Quell, / Odo Venn,Active",
        "Name,Hand / Ivo Tarn,Left / Mira Quell,Right / Odo Venn,Right",
        # Adults
        "Name,Role / Hesper Brill,Cover Teacher / Ivo Tarn,Student / Mira Quell,Student / Odo Venn,Student",
        "Name,Role / Ivo Tarn, / Hesper Brill,TeacherEnrollment / Mira Quell, / Odo Venn,",
        "Hesper Brill,teacher / Ivo Tarn,student / Mira Quell,student / Odo Venn,student",
        "Name,Join time / Hesper Brill (Host),9:00 / Ivo Tarn,9:01 / Mira Quell,9:01 / Odo Venn,9:02",
        "Topic,User Email / Maths,h@example.org /  / Name,Email / Hesper Brill,h@example.org / Ivo Tarn, / "
        "Mira Quell, / Odo Venn,",
        "Your name,Child's name / Al Bo,Ivo Tarn / Cy Di,Mira Quell / Ed Fa,Odo Venn",
        # Halves
        "Name,Surname / Ivo Tarn,Tarn / Mira Quell,Quell / Odo Venn,Venn",
        "Name (Last),Name (First),Middle / Tarn,Ivo,J / Quell,Mira, / Venn,Odo,K",
        "User Name,Email / Ivo Tarn,i@example.org / Mira Quell,m@example.org / Odo Venn,o@example.org",
        "Camper first name,Camper last name / Ivo,Tarn / Mira,Quell / Odo,Venn",
        # Repeats
        "Name,ID / Ivo Tarn,71 / Mira Quell,72 / IVO TARN,71 / Odo Venn,73",
        "Name,Action,At / Ivo Tarn,Joined,9:00 / Mira Quell,Joined,9:00 / Ivo Tarn,Left,9:10 / "
        "Odo Venn,Joined,9:12",
        "Name,Joined,Left / Ivo Tarn,9:00,9:10 / Mira Quell,9:00,9:30 / Ivo Tarn,9:12,9:30 / "
        "Odo Venn,9:13,9:30",
        "Name,Teacher email,School ID / Ivo Tarn,h@example.org,9 / Mira Quell,h@example.org,9 / Odo Venn,,9",
        # One class
        "Name,Course,Homeroom / Ivo Tarn,Maths,7A / Mira Quell,Maths,7B / Odo Venn,Maths,7A",
    ],
)
def test_read_right_with_no_warning(text):
    found = read(text)
    assert (found.names, found.warnings) == (TRIO, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Nombre,Primer apellido,Segundo apellido / Ivo,Tarn,Quell", "Ivo Tarn Quell"),
        ("Voornaam,Zorvan,Achternaam / Ivo,van der,Tarn", "Ivo van der Tarn"),
        ("Vezetéknév,Keresztnév / Tarn,Ivo", "Tarn Ivo"),
        ("STT,Họ và tên, / 1,Trần Văn,An", "Trần Văn An"),
        ("姓,名 / 林,月白", "林月白"),
        ("姓,名 / Tarn,Ivo", "Ivo Tarn"),
        ("Фамилия,Имя,Отчество / Тарн,Иво,Львович", "Иво Тарн"),
        ("Your name,Child's first name / Hesper Brill,Ivo", "Ivo"),
        ("Name,First name / itarn,Ivo", "Ivo"),
        ("First name,Last name / Ivo,Null", "Ivo Null"),
    ],
)
def test_a_name_is_put_together_as_its_language_does(text, name):
    assert read(text).names == [name]


@pytest.mark.parametrize(
    ("text", "count", "warning"),
    [
        ("Name,Zorvan / Ivo,Tarn / Mira,Quell", 2, "add columns=(1, 2)"),
        ("ID,Surname,Zorvan / 1,Tarn,Ivo / 2,Quell,Mira", 2, "add columns=(3, 2)"),
        ("Surname,Mark / Tarn,4 / Quell,5", 2, "Only last names"),
        ("First name,Last name / Ivo,itarn12 / Mira,mquell3", 2, '"Last name" looks like log-ins'),
        ("ivo.tarn / mira.quell", 2, "look like log-ins"),
        ("Username,Email / itarn,i@example.org / mquell,m@example.org", 2, 'from "Username"'),
        ("Zorvan / Ivo Tarn / Mira Quell / Odo Venn", 4, "may be a heading"),
        ("Ivo Tarn / Mira Quell nut allergy", 2, "A medical note stood among the names on line 2"),
        ("Mrs Brill / Ivo Tarn / Mira Quell", 3, "An adult seems"),
        ("Ivo Tarn (withdrawn in May) / Mira Quell", 2, "line 1 may have left"),
        ("Ivo Tarn / Mira Quell / Odo Venn /  / Staff / Hesper Brill", 3, "staff or parents on line 6"),
        ("Name,Role / Ivo Tarn,Student / Bo Lusk,Zorvan", 2, "adult on line 3"),
        ("Name,Role / Hesper Brill,Teacher / Corin Lusk,Aide", 2, "everyone here is staff"),
        ("Name,Status / Ivo Tarn,Present / Mira Quell,Left", 2, "line 3 may have left"),
        ("Name,Exit date / Ivo Tarn, / Mira Quell,2031-05-04", 2, "line 3 may have left"),
        ("Name,Mark / Ivo Tarn,4 / Ivo Tarn,5", 2, "one pupil or several"),
        (
            "Name,Email / Ivo Tarn,t@example.org / Jo Tarn,t@example.org / Bo Lusk,b@example.org",
            3,
            "share an email",
        ),
        ("Name,ID / Ivo Tarn,7 / I. Tarn,7 / Bo Lusk,8", 2, "names that differ, on lines 2 and 3"),
        ("Name,Email / Ivo Tarn,i@example.org / ,m@example.org", 1, "may be a pupil on line 3"),
        ("Name,Mark / Ivo Tarn,4 / Mira Quell,5 /  / Confidential", 3, "line 5"),
        (
            "Name,Mark / Ivo Tarn,4 / Mira Quell,5 /  / First name,Surname / Odo,Venn",
            2,
            "Another table, from line 6",
        ),
        ("Name,Mark,Name,Mark / Ivo Tarn,4,Mira Quell,4", 2, "2 times across"),
        ('Name,Mark / "Ivo Tarn / Sits Near Front",4', 1, "On line 2, more is written"),
        ("ZoÃ« Quell / Ivo Tarn", 2, "garbled the letters on line 1"),
        ("Ivo Tarn <i@example.org>, m@example.org", 1, "has no name"),
    ],
)
def test_each_doubt_is_told(text, count, warning):
    found = read(text)
    assert len(found.names) == count
    assert warning in " ".join(found.warnings)


@pytest.mark.parametrize(
    "column", ["ID / 71 / 72", "Email / a@example.org / b@example.org", "DOB / 2020-03-04 / 2020-11-09"]
)
def test_true_namesakes_both_stay(column):
    heading, *cells = column.split(" / ")
    found = read(f"Name,{heading} / " + " / ".join(f"Ivo Tarn,{cell}" for cell in cells))
    assert (found.names, found.warnings) == (["Ivo Tarn"] * 2, [])


def test_skipped_adults_are_told_of():
    found = read((FIXTURES / "exports" / "oneroster-roles.csv").read_bytes())
    assert found.skipped == [(line, "staff or a parent, not a pupil") for line in (4, 6)]


@pytest.mark.parametrize(
    "headings", ["First,Last,Mark", "Vorname,Nachname,Note", "Zorvan,Quillet,Tuvik", "ZORVAN,QUILLET,TUVIK"]
)
def test_headings_are_no_pupil_when_columns_are_given_by_number(headings):
    assert read(f"{headings} / Ivo,Tarn,4 / Mira,Quell,5 / Odo,Venn,6", columns=[1, 2]).names == TRIO


def test_the_hint_names_the_columns_that_work():
    text = "71,7B,Ivo,van,Tarn / 72,7B,Mira,,Quell / 73,7B,Odo,de,Venn"
    assert "columns=(3, 4, 5) or columns=(5, 4, 3)" in doubts(text)
    assert read(text, columns=(3, 4, 5)).names == ["Ivo van Tarn", "Mira Quell", "Odo de Venn"]


def test_a_stray_comma_in_a_note_never_moves_it_into_a_name():
    assert "comma in a note" in doubts("Medical,Name / Asthma, Uses Spray,Ivo Tarn / ,Mira Quell / ,Odo Venn")


@pytest.mark.parametrize(
    "content",
    [
        containers.word_document(containers.word_paragraphs("Class 7B\n\n" + "\n".join(TRIO))),
        containers.docx(grid_of([["Ivo Tarn\nMira Quell", "Odo Venn"]])),
        containers.word_document(
            containers.word_paragraphs("Autumn term")
            + containers.word_table(grid_of([[name] for name in TRIO]))
        ),
        containers.xlsx(grid_of([["Name;Medical"], ["Ivo Tarn;Asthma"], ["Mira Quell;"], ["Odo Venn;"]])),
        containers.xlsx(
            grid_of(
                [
                    ["Name", "Needs"],
                    [Box("Ivo Tarn", height=2), "Asthma"],
                    [None, "Eczema"],
                    *([name] for name in TRIO[1:]),
                ]
            )
        ),
        b"<html><body><h1>Class 7B</h1><ul><li>Ivo Tarn<li>Mira Quell<li>Odo Venn</ul></body></html>",
    ],
    ids=["word list", "word columns", "word table", "csv in one column", "tall name", "web list"],
)
def test_documents_and_odd_sheets(content):
    found = read(content)
    assert (found.names, found.warnings) == (TRIO, [])


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        (containers.zipped({"Index/Document.iwa": ""}), "Export To"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), ".docx"),
        (containers.zipped({"photo.jpg": ""}), "CSV UTF-8"),
        ("Zo\ufffd Quell", "CSV UTF-8"),
    ],
    ids=["pages", "doc", "zip", "damaged letter"],
)
def test_a_file_that_cannot_be_read_says_what_to_save(content, remedy):
    assert remedy in doubts(content)


def test_no_phrase_has_two_senses_and_each_that_is_also_a_name_is_listed():
    senses = defaultdict(set)
    for path in LANGUAGES.glob("*.toml"):
        language = tomllib.loads(path.read_text(encoding="utf-8"))
        also_names = language.pop("also_names", [])
        language.pop("family_name_first", None)
        assert set(also_names) <= {phrase for phrases in language.values() for phrase in phrases}, path.name
        for sense, phrases in language.items():
            for phrase in phrases:
                senses[phrase_key(phrase)].add(sense)
    assert {key: found for key, found in senses.items() if len(found) > 1} == {}
