"""Classes in the app's folder."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from printkit.files import NamedBytes
from printkit.problems import InputError
from tests.support.app import as_just_seen, files_under
from tests.support.games import CLASS, FIXTURES
from tests.support.pages import text_of

LISTS = [
    (FIXTURES / folder / name, expected)
    for folder in ("class-lists", "exports")
    for name, expected in json.loads((FIXTURES / folder / "expected.json").read_text("utf-8")).items()
    if expected
]


@pytest.fixture
def read(ask, session):
    def read(content, **reading):
        return ask("read_upload", upload=session.uploads.hold(NamedBytes("list", content)), **reading)

    return read


def names_in(found):
    return [each["name"] for each in found["names"]]


def pupils(saved):
    return [(each["pupil"], each["is_absent"]) for each in saved["pupils"]]


@pytest.mark.parametrize(("path", "expected"), LISTS, ids=[path.name for path, _ in LISTS])
def test_every_export_is_stored_as_names_alone_that_the_command_line_reads(
    ask, read, folder, run, path, expected
):
    assert names_in(read(path.read_bytes())) == expected
    ask("add_class", title="7B", names=expected)
    assert (folder / "classes/7b.txt").read_text("utf-8").splitlines() == ["Name", *expected]
    assert run("names", folder / "classes/7b.txt", "--json").json["names"] == expected


def test_it_says_who_was_skipped_and_nothing_else_about_them(read):
    found = read(
        b"Name,Role,Email\nIvo Tarn,student,it@example.org\n"
        b"Hesper Brill,teacher,hb@example.org\nOdo Venn,student,ov@example.org"
    )
    assert [(each["line"], each["name"]) for each in found["skipped"]] == [(3, "Hesper Brill")]
    assert "@" not in json.dumps(found)


def test_a_list_that_cannot_be_read_offers_columns_that_do_read_it(read):
    content = (FIXTURES / "exports/headless-id-first-last.csv").read_bytes()
    (doubt,) = read(content)["doubts"]
    assert "columns 2 and 3 or columns 3 and 2" in doubt["text"]
    offered = [str(column) for column in doubt["offers"][0]["value"]]
    assert names_in(read(content, columns=offered)) == ["Ivo Tarn", "Mira Quell", "Odo Venn"]


@pytest.mark.parametrize("name", ["Total", "Quell, Mira", "x" * 101, "mq@example.org"])
def test_a_name_that_would_not_be_read_back_is_refused_by_name(ask, folder, name):
    with pytest.raises(InputError, match=f'^"{name[:100]}" would not be printed as it is typed'):
        ask("add_class", title="7B", names=["Ivo Tarn", name, "Odo Venn"])
    assert ask("contents")["classes"] == []


@pytest.mark.parametrize("title", ["../../up", "CON", "<b>7/B</b>", "🎲", ".hidden", "a.txt"])
def test_any_title_is_kept_as_text_in_a_plain_file_name(ask, folder, title):
    saved = ask("add_class", title=title, names=["Ivo Tarn"])
    assert ask("contents")["classes"] == [{"name": saved["name"], "title": title}]
    assert {path.parent for path in files_under(folder.parent)} == {folder / "classes"}
    assert saved["name"] != "con.txt"


def test_titles_that_share_a_file_name_are_two_classes_and_the_same_title_is_refused(ask):
    assert [ask("add_class", title=title, names=["Ivo Tarn"])["name"] for title in ("7 B", "7/B")] == [
        "7-b.txt",
        "7-b-2.txt",
    ]
    with pytest.raises(InputError, match='already have a class called "7 b"'):
        ask("add_class", title="7 b", names=["Odo Venn"])


def test_an_absence_follows_an_edit_and_ends_with_the_day(ask, folder):
    ask("add_class", title="7B", names=["Sam", "Ivo Tarn", "Sam", "Odo Ven"])
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=["Sam (2)", "Odo Ven"], is_absent=True)
    edits = [
        {"pupil": "Sam (1)", "name": ""},
        {"pupil": "Odo Ven", "name": "Odo Venn"},
        {"name": "Mira Quell"},
    ]
    as_just_seen(ask, "edit_class", name="7b.txt", edits=edits)
    assert pupils(ask("open_class", name="7b.txt")) == [
        ("Ivo Tarn", False),
        ("Sam", True),
        ("Odo Venn", True),
        ("Mira Quell", False),
    ]
    note = folder / "classes/7b.toml"
    note.write_text(note.read_text().replace(str(date.today()), str(date.today() - timedelta(days=1))))
    assert not any(is_absent for _, is_absent in pupils(ask("open_class", name="7b.txt")))


def test_changes_from_many_tabs_at_once_are_all_kept(ask):
    ask("add_class", title="7B", names=CLASS[:6])
    with ThreadPoolExecutor(8) as tabs:
        work = [
            tabs.submit(as_just_seen, ask, "mark_absent", name="7b.txt", pupils=[name], is_absent=True)
            for name in CLASS[:4]
        ]
        work += [
            tabs.submit(as_just_seen, ask, "edit_class", name="7b.txt", edits=[{"name": name}])
            for name in CLASS[6:10]
        ]
    for each in work:
        each.result()
    assert dict(pupils(ask("open_class", name="7b.txt"))) == {name: name in CLASS[:4] for name in CLASS[:10]}


@pytest.mark.parametrize(
    ("first", "call", "second"),
    [
        (
            {"pupil": "Odo Ven", "name": "Odo Venn"},
            "edit_class",
            {"edits": [{"pupil": "Odo Ven", "name": "Odo Fenn"}]},
        ),
        ({"pupil": "Sam (1)", "name": ""}, "edit_class", {"edits": [{"pupil": "Sam (1)", "name": ""}]}),
        ({"pupil": "Sam (1)", "name": "Sam Tarn"}, "mark_absent", {"pupils": ["Sam (2)"], "is_absent": True}),
    ],
)
def test_a_change_to_a_pupil_whom_another_tab_has_put_in_doubt_is_refused(ask, first, call, second):
    seen = ["Sam", "Sam", "Sam", "Odo Ven"]
    ask("add_class", title="7B", names=seen)
    after_first = ask("edit_class", name="7b.txt", edits=[first], seen=seen)
    with pytest.raises(InputError, match="another window"):
        ask(call, name="7b.txt", seen=seen, **second)
    assert ask("open_class", name="7b.txt") == after_first


def test_a_list_that_was_copied_in_shows_its_doubts_and_is_not_rewritten_for_a_new_title(ask, folder):
    text = "Ivo Tarn\nMira Quell\nOdo Venn\n\nStaff\nHesper Brill\n"
    (folder / "classes").mkdir()
    (folder / "classes/mine.txt").write_text(text)
    saved = as_just_seen(ask, "edit_class", name="mine.txt", title="7B", edits=[])
    assert (saved["title"], saved["is_names_alone"]) == ("7B", False)
    assert "staff or parents on line 6" in saved["doubts"][0]["text"]
    assert (folder / "classes/mine.txt").read_text() == text


def test_a_damaged_note_says_that_its_absentees_are_lost(ask, folder):
    assert ask("add_class", title="7B", names=CLASS[:3])["doubts"] == []
    (folder / "classes/7b.toml").write_text("absent = [")
    (doubt,) = ask("open_class", name="7b.txt")["doubts"]
    assert "nobody is marked absent" in doubt["text"]


def test_deleting_a_class_leaves_no_trace_of_it_and_spares_the_rest(ask, session, folder, run):
    ask("add_class", title="Gone", names=["Ivo Tarn", "Mira Quell", "Odo Venn"])
    ask("add_class", title="Kept", names=CLASS[:4])
    as_just_seen(ask, "mark_absent", name="gone.txt", pupils=["Odo Venn"], is_absent=True)
    bracket = {"handout": "bracket", "game": "wrestling"}
    ask("make", handout="pack", game="wrestling", pupils="gone.txt", seed="1")
    ask("make", **bracket, pupils="gone.txt", seed="2")
    ask("make", **bracket, pupils="kept.txt", seed="3")
    ticket = ask("preview", **bracket, pupils="gone.txt", seed="2")["ticket"]

    def traces():
        texts = {
            path: text_of(content) if path.suffix == ".pdf" else content.decode()
            for path, content in files_under(folder).items()
        }
        return [
            path
            for path, text in texts.items()
            if any(word in text + path.name for word in ("Tarn", "Venn", "gone"))
        ]

    assert len(traces()) == 6  # the list and its note, and a bracket and a record both now and earlier
    ask("delete_class", name="gone.txt")
    assert traces() == [] and session.previews.get(ticket) is None
    assert sorted(each["title"] for each in ask("list_handouts")["handouts"]) == [
        "Bracket",
        "Dice chart",
        "Score sheet",
        "Worksheet",
    ]
    assert run("update", folder / "output", "--check").code == 0


def test_deleting_a_class_finds_its_names_after_a_rename_and_on_a_score_sheet(ask, folder):
    ask("add_class", title="7B", names=CLASS[:4])
    ask("make", handout="bracket", game="hockey", pupils="7b.txt", seed="1")
    ask("make", handout="scoresheet", game="hockey", players=[CLASS[0]])
    ask("make", handout="scoresheet", game="cricket", players=["Ivo Tarn"])
    (folder / "classes/7b.txt").rename(folder / "classes/8b.txt")
    assert ask("count_class_handouts", name="8b.txt")["counts"] == {"Bracket": 1, "Score sheet": 1}
    ask("delete_class", name="8b.txt")
    assert [path.name for path in folder.rglob("*.pdf")] == ["cricket_scoresheet_named.pdf"]


def test_a_score_sheet_goes_with_the_only_class_that_has_its_player(ask, folder):
    ask("add_class", title="7B", names=["Sam", "Ivo Tarn", "Ivo Tarn"])
    ask("add_class", title="8C", names=["Sam", "Odo", "Zed"])
    ask("make", handout="scoresheet", game="hockey", players=["Sam", "Odo"])
    ask("make", handout="scoresheet", game="cricket", players=["Sam", "ivo tarn"])
    ask("delete_class", name="7b.txt")
    assert [path.name for path in folder.rglob("*.pdf")] == ["hockey_scoresheet_named.pdf"]


def test_a_renamed_lists_handout_goes_with_the_class_most_like_it(ask, folder):
    ask("add_class", title="7B", names=CLASS[:4])
    ask("add_class", title="Club", names=CLASS[:3])
    ask("make", handout="bracket", game="hockey", pupils="7b.txt", seed="1")
    for ending in ("txt", "toml"):
        (folder / f"classes/7b.{ending}").rename(folder / f"classes/8b.{ending}")

    def owners():
        names = [each["name"] for each in ask("contents")["classes"]]
        return [name for name in names if ask("count_class_handouts", name=name)["counts"]]

    assert owners() == ["8b.txt"]
    assert ask("add_class", title="7b new", names=CLASS[10:14])["name"] == "7b-new.txt"
    (folder / "classes/7b-new.txt").rename(folder / "classes/7b.txt")
    assert owners() == ["8b.txt"]


def test_pdfs_that_no_record_knows_are_counted_before_a_class_is_deleted(ask, folder):
    ask("add_class", title="7B", names=CLASS[:4])
    for seed in ("1", "2"):
        ask("make", handout="bracket", game="hockey", pupils="7b.txt", seed=seed)
    assert ask("count_class_handouts", name="7b.txt") == {"counts": {"Bracket": 2}, "unrecorded": 0}
    (record,) = folder.glob("output/previous/*/printkit-record.toml")
    record.unlink()
    assert ask("count_class_handouts", name="7b.txt") == {"counts": {"Bracket": 1}, "unrecorded": 1}


def test_one_sam_renamed_and_another_added_puts_the_absent_sam_in_doubt(ask):
    seen = ["Sam", "Ivo Tarn", "Sam", "Odo Venn"]
    ask("add_class", title="7B", names=seen)
    ask("mark_absent", name="7b.txt", pupils=["Sam (2)"], is_absent=True, seen=seen)
    ask("make", handout="bracket", game="hockey", pupils="7b.txt", seed="1")
    ask(
        "edit_class", name="7b.txt", edits=[{"pupil": "Sam (1)", "name": "Sam T"}, {"name": "Sam"}], seen=seen
    )
    with pytest.raises(InputError, match="another window"):
        ask("mark_absent", name="7b.txt", pupils=["Sam (2)"], is_absent=True, seen=seen)
    (standing,) = ask("check_handouts")["standings"].values()
    assert [problem["pupil"] for problem in standing["problems"]] == ["Sam (2)"]


def test_a_damaged_earlier_record_is_named_hides_nothing_and_stops_a_deletion_whole(ask, folder):
    ask("add_class", title="7B", names=CLASS[:4])
    for seed in ("1", "2"):
        ask("make", handout="bracket", game="hockey", pupils="7b.txt", seed=seed)
    (record,) = folder.glob("output/previous/*/printkit-record.toml")
    record.write_text("not a record")
    listed, before = ask("list_handouts"), files_under(folder)
    assert len(listed["handouts"]) == 1 and record.parent.name in listed["damaged"][0]["text"]
    with pytest.raises(InputError, match="Nothing was deleted"):
        ask("delete_class", name="7b.txt")
    assert files_under(folder) == before
