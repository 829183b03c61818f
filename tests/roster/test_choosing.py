"""--sheet, --only and --encoding, from the reader through to the record."""

import json
from pathlib import Path

import pytest

import printkit
from printkit import InputError, Pupils, Request, read_names
from tests.roster.containers import grid_of, workbook
from tests.support.pages import text_of

SCHOOL = "Name,Class,Medical\nIvo Tarn,7B,Asthma\nMira Quell,7B,\nOdo Venn,7C,\nAda Okafor,7C,\n"
SEVEN_B, SEVEN_C = ["Ivo Tarn", "Mira Quell"], ["Odo Venn", "Ada Okafor"]
POLISH = ["Łucja Żurek", "Michał Gąsior"]


def sheet_of(names):
    return grid_of([["Name"], *([name] for name in names)])


BOOK = workbook(
    {"Staff": sheet_of(["Hesper Brill"]), "7B": sheet_of(SEVEN_B), "2": sheet_of(SEVEN_C), "Empty": []}
)


def test_the_first_sheet_of_pupils_is_read_and_the_other_classes_are_named():
    found = read_names(BOOK)
    assert found.names == SEVEN_B
    assert found.warnings == [
        'Only the sheet "7B" was read. Other names are on "2". '
        "Say which you want, as in sheet='7B' or sheet='2'."
    ]
    assert (found.outline.sheets, found.outline.sheet) == (["Staff", "7B", "2", "Empty"], "7B")


def test_a_second_sheet_about_the_same_pupils_is_no_doubt():
    assert read_names(workbook({"Class": sheet_of(SEVEN_B), "Marks": sheet_of(["Mira"])})).warnings == []


@pytest.mark.parametrize(
    ("sheet", "names"), [("7b", SEVEN_B), (1, ["Hesper Brill"]), ("2", SEVEN_C), (3, SEVEN_C)]
)
def test_a_sheet_by_name_or_else_by_number(sheet, names):
    found = read_names(BOOK, sheet=sheet)
    assert (found.names, found.warnings) == (names, [])


@pytest.mark.parametrize(
    "text",
    [
        SCHOOL,
        "Class,Name\n7B,Ivo Tarn\n,Mira Quell\n7C,Odo Venn\n,Ada Okafor",
        "Ivo Tarn,7B\nMira Quell,7B\nOdo Venn,7C\nAda Okafor,7C",
        "Class 7B\nIvo Tarn\nMira Quell\n\nClass 7C\nOdo Venn\nAda Okafor",
        "Class:,7B\nName,Mark\nIvo Tarn,1\nMira Quell,2\n\nClass:,7C\nName,Mark\nOdo Venn,3\nAda Okafor,4",
    ],
)
def test_several_classes_are_named_and_each_offer_picks_one(text):
    whole = read_names(text.encode())
    assert whole.names == SEVEN_B + SEVEN_C
    (warning,) = whole.warnings
    assert "7B" in warning and "7C" in warning and "only=" in warning
    picked = [read_names(text.encode(), only=offer) for offer in whole.outline.classes.values()]
    assert [(found.names, found.warnings) for found in picked] == [(SEVEN_B, []), (SEVEN_C, [])]


@pytest.mark.parametrize(
    ("text", "only", "names"),
    [
        (SCHOOL, ["class = 7 c"], SEVEN_C),
        (SCHOOL, ["Class=7B", "Class=7C"], SEVEN_B + SEVEN_C),
        (SCHOOL, ["Class=7B", "Medical="], ["Mira Quell"]),
        ('Name,Groups\nIvo Tarn,"7B, Choir"\nMira Quell,7B2\n', ["Groups=7B"], ["Ivo Tarn"]),
        ("Name,Role\nIvo Tarn,Student\nHesper Brill,Teacher\n", ["Role=Teacher"], ["Hesper Brill"]),
        ("Class 7B\nIvo Tarn\nMira Quell\n\nClass 7C\nOdo Venn\nAda Okafor", ["Class=7C"], SEVEN_C),
    ],
)
def test_only(text, only, names):
    assert read_names(text.encode(), only=only).names == names


def test_one_class_of_a_school_that_is_over_the_limit():
    rows = "".join(f"Pupil {number},{number // 30}\n" for number in range(6000))
    assert len(read_names(f"Name,Class\n{rows}".encode(), only="Class=7").names) == 30


def test_a_pupil_with_no_class_is_not_lost_in_silence():
    assert "line 6" in read_names(f"{SCHOOL}Bo Lusk,,\n".encode(), only="Class=7B").warnings[0]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (BOOK, {"sheet": "9"}, 'It has "Staff", "7B", "2" and "Empty"'),
        (SCHOOL, {"sheet": "7B"}, "has no sheets"),
        (SCHOOL, {"only": "7B"}, "needs a column and a value"),
        (SCHOOL, {"only": "Klass=7B"}, 'Did you mean "Class"'),
        (SCHOOL, {"only": "Class=7X"}, "It has 7B and 7C"),
        (SCHOOL, {"only": "Medical=x"}, "as it is written in that column"),
        ("Ivo Tarn\nMira Quell", {"only": "Class=7B"}, 'no column "Class"'),
        (SCHOOL, {"encoding": "zlib"}, "no encoding"),
        ("Łucja".encode("cp1250"), {"encoding": "utf-8"}, "cannot be read with"),
    ],
    ids=range(9),
)
def test_a_wrong_choice_is_refused_with_the_right_ones(content, options, message):
    with pytest.raises(InputError, match=message) as refused:
        read_names(content.encode() if isinstance(content, str) else content, **options)
    assert "Asthma" not in str(refused.value)


def test_a_refusal_carries_the_outline():
    with pytest.raises(InputError) as refused:
        read_names(b"Student,Name\nIvo Tarn,Hesper Brill\n")
    assert refused.value.outline.headings == ["Student", "Name"]


def test_a_chosen_encoding_ends_the_doubt_and_yields_to_a_file_saved_again():
    text = "\n".join(POLISH)
    assert "windows-1250" in read_names(text.encode("cp1250")).warnings[0]
    for content in (text.encode("cp1250"), text.encode("utf-8-sig"), text.encode()):
        found = read_names(content, encoding="Windows-1250")
        assert (found.names, found.warnings) == (POLISH, [])


def test_names_gives_its_warnings_with_flags(run):
    Path("school.csv").write_text(SCHOOL, encoding="utf-8")
    result = run("names", "school.csv", "--json")
    shown = json.loads(result.out)
    assert shown["warnings"] == [
        'It holds 2 classes, by "Class", and all were read: "7B" (2) and "7C" (2). '
        "To use one, add --only Class=7B."
    ]
    assert shown["warnings"][0] in result.err
    assert shown["outline"]["headings"] == ["Name", "Class", "Medical"]
    assert shown["outline"]["columns"] == [1]
    assert "Asthma" not in result.out + result.err


@pytest.mark.parametrize("command", ["pick", "bracket", "worksheet wrestling", "pack wrestling"])
def test_each_command_takes_the_options(run, command):
    Path("book.xlsx").write_bytes(BOOK)
    result = run(
        *command.split(), "--names", "book.xlsx", "--sheet", "9", "--only", "a=b", "--encoding", "gbk"
    )
    assert 'There is no sheet "9"' in result.err
    assert "need a class list" in run(*command.split(), "--only", "Class=7B").err


def test_two_classes_from_one_file_are_two_handouts_and_update_follows_each(run):
    school = Path("school.csv")
    school.write_bytes(SCHOOL.encode("cp1250"))
    for name in ("7B", "7C"):
        assert run("bracket", "--names", school, "--only", f"Class={name}", "--encoding", "cp1250").code == 0
    assert len(list(Path("output").glob("*.pdf"))) == 2
    school.write_bytes(f"{SCHOOL}{POLISH[0]},7C,\nMrs Brill,7C,\n".encode("cp1250"))
    outcome = printkit.update_folder("output")
    (remade,) = outcome.files
    assert POLISH[0] in (text := text_of(remade.path)) and "Ivo" not in text
    assert "An adult seems" in " ".join(outcome.notes)


def test_a_script_may_still_call_an_adult_or_a_repeat_absent(run):
    text = "Name,Role,ID\nIvo Tarn,Student,1\nIvo Tarn,Student,1\nHesper Brill,Teacher,2\n"
    Path("class.csv").write_text(text, encoding="utf-8")
    absent = ["Hesper Brill", "Ivo Tarn (2)"]
    assert run("names", "class.csv", "--absent", absent[0], "--absent", absent[1]).out == "Ivo Tarn\n"
    assert Pupils.of(read_names("class.csv"), absent=absent).present == ["Ivo Tarn"]


def test_a_program_that_gives_only_a_file_hears_the_warnings(tmp_path):
    (school := tmp_path / "school.csv").write_text(SCHOOL, encoding="utf-8")
    request = Request("picked", pupils=Pupils(file=school))
    assert "2 classes" in printkit.render_handouts(request).notes[0]
    assert "2 classes" in printkit.make_handouts(request, tmp_path / "out").notes[0]
    assert Pupils(file=school, only=["Class=7C"]).present == SEVEN_C
    assert Pupils.of(read_names(school, only="Class=7C"), school).only == ("Class=7C",)
