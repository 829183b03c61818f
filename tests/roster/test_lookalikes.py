"""Pupils and teams that look like titles, and titles and notes that look like pupils."""

from itertools import count
from pathlib import Path

import pytest

from printkit import InputError, update_folder
from tests.roster import containers
from tests.roster.containers import grid_of
from tests.roster.samples import TRIO, read


@pytest.mark.parametrize(
    "text",
    [
        "Nick / Ada / Ben / Nick",
        "Team A / Team B",
        "The A Team / Lions / Bears",
        "Student A / Student B / Student C / Student D / Student E",
        "Lions / Staff / Bears",
        "Teachers / Parents / Year 5 / Year 6",
        "Ada Okafor / Jo Klass / Ben Tarn",
        "Lions / Class Act / Bears",
        "Lions / Bears / Schalke 04 / Room 101 / Wolves / Otters / Hares",
        "7A / 7B / 7C",
    ],
)
def test_every_line_is_an_entrant(text):
    found = read(text)
    assert (found.names, found.warnings) == (text.split(" / "), [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Team A, Team B", "Team A / Team B"),
        ("Team: Ada; Ben; Dev", "Ada / Ben / Dev"),
        ("Left: / Ada /  / Right: / Ben", "Ada / Ben"),
        ("Name / Ada / Ben Tarn / Dev Patel", "Ada / Ben Tarn / Dev Patel"),
        ("Ada Okafor,absent,absent / Ben Tarn,5,6", "Ada Okafor / Ben Tarn"),
        ("Ada,abs / Ben,5 / Dev,6", "Ada / Ben / Dev"),
        (
            "Name,Score / Ada Okafor,5 / Ben Tarn,5 /  / Dev,absent / Eli,4",
            "Ada Okafor / Ben Tarn / Dev / Eli",
        ),
        ("Name,T1,T2 / Ada,5,6 / Ben,5,6 / Sam 2", "Ada / Ben / Sam 2"),
        ("Name,Relationship / Ada,Mother / Ben,Child", "Ada / Ben"),
        ("Name,Given,Member / Ada,Yes,No / Ben,No,Yes", "Ada / Ben"),
        ("Name,Role / Ada,Leader / Ben,Designer", "Ada / Ben"),
        (
            "Name,Email / Ada Lee,l@example.org / Adam Lee,l@example.org / Bo,b@example.org",
            "Ada Lee / Adam Lee / Bo",
        ),
        ("Name,Status / Ada,Transferred in / Ben,Active", "Ada / Ben"),
        ("Name,Score / 1,5 / 2,6", "1 / 2"),
        ("Do Ho / Ada Okafor / Ben Tarn", "Do Ho / Ada Okafor / Ben Tarn"),
        ("The Quiz Kids, Top Table, Red Team", "The Quiz Kids / Top Table / Red Team"),
        ("Student,Contact,Type / Ada,Sue Okafor,Guardian / Jo,,Student", "Ada / Jo"),
        ("Name,Status / Ada,Joined / Ben,Left", "Ada / Ben"),
        ("Name,Family / Ada,Red / Ben,Blue / Dev,Red / Eli,Blue", "Ada / Ben / Dev / Eli"),
        (
            "Group 1,Group 2 / Ada Okafor,Ben Tarn / Dev Patel,Eli Stone",
            "Ada Okafor / Dev Patel / Ben Tarn / Eli Stone",
        ),
        ("Name,Mark / Ada Okafor,7 / Mark Staff, / Ben Tarn,7", "Ada Okafor / Mark Staff / Ben Tarn"),
        ("First name,Last name / Ho,Van Ten / Ada,Okafor", "Ho Van Ten / Ada Okafor"),
        ("Name,Chosen / Ada Okafor,Art / Ben Tarn,Art", "Ada Okafor / Ben Tarn"),
        ("Jina / Ada / Ben", "Jina / Ada / Ben"),
    ],
)
def test_no_one_is_dropped(text, names):
    assert read(text).names == names.split(" / ")


@pytest.mark.parametrize("names", [["Oak Class", "Class 7B", "Girls"], ["Lions", "Staff", "Bears", "49ers"]])
def test_classes_and_teams_as_entrants_in_a_sheet(names):
    assert read(containers.xlsx(grid_of([["Name"], *([name] for name in names)]))).names == names


@pytest.mark.parametrize(
    "content",
    [
        "Chess Club /  / Ivo Tarn / Mira Quell / Odo Venn",
        "Red Table / Ivo Tarn / Mira Quell /  / Blue Table / Odo Venn",
        "TA: Hesper Brill / Ivo Tarn / Mira Quell / Odo Venn",
        "Medical list / Ivo Tarn / Mira Quell /  / Odo Venn",
        "Surname,First name,Second name / Tarn,Ivo,Al / Quell,Mira,Di / Venn,Odo,Ed",
        "Nickname,Full name / xXIvoXx,Ivo Tarn / mq_77,Mira Quell / Odo,Odo Venn",
        "Name,Student/Staff / Ivo Tarn,Student / Mira Quell,Student / Odo Venn,Student / Jo Hill,Staff",
        "Oak Road, / Name,Mark / Ivo Tarn,1 / Mira Quell,2 / Oak Road, / Name,Mark / Odo Venn,3",
        "No,Name / 1,Ivo Tarn / 2,Mira Quell / 3,Odo Venn / Teacher:,Hesper Brill",
        "Title,Name / Master,Ivo Tarn / Miss,Mira Quell / Master,Odo Venn",
        "Boys,Girls / Ivo Tarn,Odo Venn / Mira Quell,",
        "Name,Nickname / Ivo Tarn,Same / Mira Quell, / Odo Venn,No",
        "Name,Reading / Ivo Tarn,4a / Mira Quell,4b / Odo Venn,4a",
        "Name,Account / Ivo Tarn,Student / Hesper Brill,Staff / Mira Quell,Student / Odo Venn,Student",
        "Student,,Parent, / First,Last,First,Last / Ivo,Tarn,Al,Bo / Mira,Quell,Cy,Di / Odo,Venn,Ed,Fa",
        containers.word_document(
            '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Robins</w:t></w:r></w:p>'
            + containers.word_paragraphs("\n".join(TRIO))
        ),
    ],
    ids=count(),
)
def test_only_the_pupils_are_read(content):
    found = read(content)
    assert (found.names, found.warnings) == (TRIO, [])


@pytest.mark.parametrize(
    "text",
    [
        "Ivo Tarn / Mira Quell / Odo Venn /  / Allergies: / Peanuts",
        "Ivo Tarn / Mira Quell / Odo Venn / Parent helpers: / Hesper Brill",
        "Ivo Tarn, Epilepsy / Mira Quell nut allergy / Odo Venn *ADHD",
        "Ivo Tarn / Nut allergy / Mira Quell / Odo Venn",
        "<html><h1>Sheet 1: Parents</h1><table><tr><td>Name<tr><td>Hesper Brill</table>"
        "<h1>Sheet 2: 7B</h1><table><tr><td>Name<tr><td>Ivo Tarn<tr><td>Mira Quell<tr><td>Odo Venn</table>",
    ],
)
def test_what_is_private_is_left_out_with_a_warning(text):
    found = read(text)
    assert found.names == TRIO
    assert "left out" in " ".join(found.warnings)


SUB_ITEM = '<w:p><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr><w:r><w:t>Peanuts</w:t></w:r></w:p>'


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("Ivo Tarn, Peanuts / Mira Quell / Odo Venn", "follows the comma on line 1"),
        ("Ivo Tarn /     Al Bo / Mira Quell /     Cy Di", "indented under others"),
        (
            containers.word_document((containers.word_paragraphs("Ivo") + SUB_ITEM) * 2),
            "indented under others",
        ),
        ("Name,Who is this for? / Al Bo,Ivo Tarn / Cy Di,Mira Quell", "add columns=(2,)"),
        ("Ivo Tarn / Mira Quell /  / Zorvan: / Hesper Brill", "under the title on line 4"),
        ("Ivo Tarn / Mira Quell PP / Odo Venn", '"Mira Quell PP" (line 2)'),
        ("Ivo Tarn / Mira Quell / Odo Venn / Odo's iPad", "(line 4)"),
        ("Name,Grade / Ivo,7 / Mira,7 / Hesper,Staff", "adult on line 4"),
        ("Name,Withdrawn / Ivo,No / Mira,Yes", "line 3 may have left"),
        ("Name,Status / Ivo,A / Mira,W / Odo,A", "line 3 may have left"),
        ("Name,Division / Ivo,6e A / Mira,6e A / Odo,6e B", "2 classes"),
        ("Name,Is teacher / Ivo,FALSE / Mira,FALSE / Hesper,TRUE", "adult on line 4"),
        ("Spring Term / Ivo Tarn / Mira Quell / Odo Venn", "may be a heading"),
        ("Title,Name / ,Ivo / ,Mira / Mrs,Hesper", "adult on line 4"),
        ("No,Name,Mon / 1,Ivo,1 / 2,Mira,1 / 3,Odo,1 / ,Here,3", "line 5"),
        ("Name,Teacher" + " / Pupil 1,Al Bo" * 3 + " / Pupil 2,Cy Di" * 3, '2 classes, by "Teacher"'),
        (
            containers.workbook(
                {"Tutor": grid_of([["Name"], ["Ivo"]]), "Other": grid_of([["Name"], ["Odo"]])}
            ),
            '"Tutor"',
        ),
    ],
    ids=count(),
)
def test_what_may_be_no_pupil_is_told(content, warning):
    assert warning in " ".join(read(content).warnings)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Child / Hesper Brill,Ivo Tarn",
        "Red: Ada, Ben / Blue: Dev, Eli",
        "Name,Mark / Tarn, Ivo,7 / Quell, Mira,8",
    ],
)
def test_a_list_that_could_be_read_two_ways_is_refused(text):
    with pytest.raises(InputError, match=r"could hold the names|comma in a name|has a colon"):
        read(text)


def test_update_warns_when_a_column_number_has_come_to_mean_parents(run):
    Path("class.csv").write_text("Name,Parent\nIvo Tarn,Al Bo\nMira Quell,Cy Di\n", encoding="utf-8")
    assert "Warning" not in run("bracket", "--names", "class.csv", "--column", "1").err
    Path("class.csv").write_text("Parent,Name\nAl Bo,Ivo Tarn\nCy Di,Mira Quell\n", encoding="utf-8")
    notes = " ".join(update_folder("output", check=True).notes)
    assert 'headed "Parent"' in notes and "None of the names is as it was" in notes


@pytest.mark.parametrize(
    "text",
    [
        'Name / "Ivo Tarn / has a social worker" / Mira Quell / Odo Venn',
        'Name,Address / Ivo Tarn,"1 High St / social, UK" / Mira Quell,x / Odo Venn,',
        "Name,Mark / Ivo Tarn,1 / Mira Quell,2 / Odo moved class after social visit / Odo Venn,3",
        "Class 7B - Ivo has a social worker: / Ivo Tarn /  / Class 7C / Mira Quell / Odo Venn",
        "Ivo Tarn,in social care / Mira Quell,12 / Odo Venn,13",
        "Name,Role / Ivo Tarn,Student / Mira Quell,has a social worker / Odo Venn,Student",
        "Name,Class / Ivo Tarn,7B / Mira Quell,7B / Odo Venn,in social care",
        "1. Ivo Tarn\t2. Mira Quell / 3. Odo Venn\t4.",
    ],
)
def test_no_remark_reaches_a_name_a_message_or_the_outline(text):
    found = read(text)
    assert found.names == TRIO
    assert "social" not in repr(found)
