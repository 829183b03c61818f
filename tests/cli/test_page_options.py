"""The options that change how pages look: what they print, what they are called, and what is kept."""

from pathlib import Path

import pypdfium2
import pytest

from tests.support.pages import faults, text_of

NAMES = "Ada Hart\nBen Ito\nCy Roy\nDev Vega"
PRINTING = [
    "chart hockey",
    "scoresheet hockey",
    "scoresheet pool-wrestling",
    "worksheet hockey --questions 2",
    "bracket hockey --names class.txt --scoresheets",
    "bracket --blank 4",
    "pick --names class.txt --pdf",
    "pick --names class.txt --teams 2 --pdf",
    "diff hockey -v shootout --pdf",
]


@pytest.fixture
def made(run):
    Path("class.txt").write_text(NAMES, encoding="utf-8")
    return lambda line, *more: [Path(name) for name in run(*line.split(), *more, "--json").json["files"]]


@pytest.mark.parametrize("command", PRINTING)
def test_every_handout_prints_its_label_and_date_and_update_keeps_them(run, made, command):
    files = made(command, "--label", "Oak 8B", "--date", "1/5/27", "--color", "--language", "en-US")
    contents = [path.read_bytes() for path in files]
    for path, content in zip(files, contents, strict=True):
        assert path.stem.endswith("_Oak-8B")
        assert "Oak 8B" in text_of(content) and "1/5/27" in text_of(content)
        path.unlink()
    assert run("update").code == 0
    assert [path.read_bytes() for path in files] == contents


@pytest.mark.parametrize(
    ("label", "printed", "in_name"),
    [
        ("../8/B: *top*?", "../8/B: *top*?", "_8-B-top"),
        (" 8\tB\n\x1b[1m", "8 B", "_8-B"),
        ("{{ 1 }} <b>{page}", "{{ 1 }} <b>{page}", "_1-b-page"),
        ("5ème Б", "5ème Б", "_5ème-Б"),
        ("WWWWWWWWW " * 4, "WWWWWWWWW WWWWWWWWW", "_" + "-".join(["WWWWWWWWW"] * 4)),
        ("  ", "", ""),
    ],
)
def test_a_label_is_text_on_the_page_and_safe_in_the_name(made, label, printed, in_name):
    (path,) = made("scoresheet hockey", "--label", label, "--date", label)
    assert path == Path("output", f"hockey_scoresheet{in_name}.pdf")
    assert printed in text_of(path.read_bytes())
    assert faults(path.read_bytes()) == []


@pytest.mark.parametrize("labels", [("8B", "8C"), ("8/B", "8-B"), ("?", "!"), ("large-print", "")])
def test_two_labels_are_two_handouts(run, made, labels):
    for label in (*labels, *labels):
        made("scoresheet hockey", "--label", label, *([] if label else ["--large-print"]))
    assert len(run("update", "--json").json["unchanged"]) == len(list(Path("output").glob("*.pdf"))) == 2


def test_the_longest_names_fit_a_file_system(made):
    game = Path("g" * 99 + ".toml")
    game.write_text('extends = "hockey"', encoding="utf-8")
    for name in ("a" * 59, "b" * 59):
        Path(name).write_text(NAMES, encoding="utf-8")
        options = f"--format consolation --scoresheets --young --large-print --label {'x' * 40}"
        made(f"bracket {game} --names {name} {options}")
    assert len(list(Path("output").glob("*.pdf"))) == 4


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        (f"chart hockey --label {'x' * 41}", "Shorten it to 40"),
        (f"chart hockey --date {'x' * 41}", "--date is too long"),
        ("chart hockey --language fr", "Choose en-GB or en-US"),
        ("bracket hockey --blank 4 --compact", "Add --scoresheets"),
        ("bracket hockey --blank 4 --young", "Add --scoresheets"),
        ("pack hockey --compact", "Add --scoresheets"),
    ],
)
def test_a_refusal_has_a_remedy(run, line, remedy):
    refused = run(*line.split())
    assert refused.code == 2 and remedy in refused.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("colour = false", "colour = true"),
        ('label = ""', 'label = "8B"'),
        ('date = ""', 'date = "May"'),
        ('language = "en-GB"', 'language = "en-US"'),
        ('paper = "a4"', 'paper = "a3"'),
        ("young = false", "young = true"),
        ("compact = false", "compact = true"),
    ],
)
def test_update_notices_each_option(run, made, before, after):
    made("scoresheet hockey --copies 2")
    record = Path("output", "printkit-record.toml")
    record.write_text(record.read_text(encoding="utf-8").replace(before, after), encoding="utf-8")
    assert run("update", "--check").code == 1


@pytest.mark.parametrize(("paper", "millimetres"), [("A3", [297, 420]), ("tabloid", [279, 432])])
def test_paper_for_the_wall(made, paper, millimetres):
    (path,) = made(f"bracket --blank 8 --paper {paper}")
    size = pypdfium2.PdfDocument(path.read_bytes())[0].get_size()
    assert sorted(round(points * 25.4 / 72) for points in size) == millimetres


def test_a_young_pack_is_for_one_age_unless_a_level_is_given(made):
    assert [path.stem for path in made("pack hockey --young --names class.txt --scoresheets")] == [
        "hockey_chart_young",
        "hockey_scoresheet_young",
        "hockey_worksheet_level-1",
        "hockey_key_level-1",
        "hockey_bracket_knockout",
        "hockey_scoresheets_knockout_young",
    ]
    assert made("pack hockey --young --level 3")[2].stem == "hockey_worksheet_level-3"


def test_only_a_level_1_pack_that_is_not_young_suggests_it(run):
    def suggests(options):
        return "Add --young" in run("pack", "hockey", "--questions", 1, *options.split()).err

    assert [suggests(each) for each in ("--level 1", "--level 1 --young", "--level 2")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("game", "advice"),
    [
        ("basketball", "With --variation short,"),
        ("basketball -v three-point", "With --variation short,"),
        ("basketball -v short", None),
        ("own.toml", "With --variation brisk,"),
        ("basketball --set minutes=30", "choose a shorter game"),
        ("hockey --set match.periods=9", "choose a shorter game"),
        ("wrestling", None),
    ],
)
def test_the_young_edition_points_out_a_long_game_and_keeps_its_rules(run, game, advice):
    own = """extends = "hockey"
match.periods = 8
variations.short.match.periods = 7
variations.brisk.match.periods = 2"""
    Path("own.toml").write_text(own, encoding="utf-8")
    young, usual = (run("scoresheet", *game.split(), "--json", *more) for more in (["--young"], []))
    assert advice in young.err if advice else young.err == ""
    assert usual.err == ""
    codes = {
        text_of(Path(each.json["files"][0]).read_bytes()).rpartition("· Rules ")[2][:6]
        for each in (young, usual)
    }
    assert len(codes) == 1
