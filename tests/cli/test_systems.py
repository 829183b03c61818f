"""Odd streams, odd paths, other regions and Windows."""

import ast
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import printkit
from printkit.cli import cautions, reporting
from printkit.cli.flags import as_typed
from printkit.problems import Option, Problem, mention
from printkit.region import paper_for_locale
from printkit.wording.phrases import FOLDER
from tests.support.folders import pdf_names, printed_text, write_list

PACKAGE = Path(printkit.__file__).parent
with_a_unix_shell = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and sh")


def in_shell(command):
    return subprocess.run(
        ["sh", "-c", f'"$0" -m printkit {command}', sys.executable], capture_output=True, text=True
    )


@with_a_unix_shell
@pytest.mark.parametrize("command", ["--help", "games --json", "odds hockey", "bracket --blank 2"])
def test_a_full_standard_output(run, command):
    result = in_shell(f"{command} >/dev/full")
    assert result.returncode == 2 and "No space left" in result.stderr
    assert len(result.stderr.splitlines()) == 1


@with_a_unix_shell
@pytest.mark.parametrize("streams", [">&-", "2>&-", "2>/dev/full", ">&- 2>&- <&-"])
def test_a_closed_stream_stops_no_job(run, streams):
    result = in_shell(f"bracket --blank 16 {streams}")
    assert result.returncode == 0 and "Error" not in result.stderr and len(pdf_names()) == 1


def test_a_reader_that_stops_reading_leaves_the_exit_code_alone(run):
    Path(run("bracket", "--blank", 2, "--json").json["files"][0]).unlink()
    reading, writing = os.pipe()
    os.close(reading)
    for command, code in ((["odds", "hockey"], 0), (["update", "--check"], 1)):
        result = subprocess.run(
            [sys.executable, "-m", "printkit", *command], stdout=writing, stderr=subprocess.PIPE
        )
        assert (result.returncode, result.stderr) == (code, b"")
    os.close(writing)


def test_a_closed_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    result = run("names", "-")
    assert result.code == 2 and "standard input: It is closed" in result.err


@pytest.mark.parametrize("path", ["~$class.xlsx", "~nobody-here/class.txt", "x" * 300])
@pytest.mark.parametrize(
    "command",
    ["names", "chart", "update", "bracket --names", "bracket --blank 2 --font", "new --from nothing"],
)
def test_an_odd_path_gets_a_message(run, command, path):
    result = run(*command.split(), path)
    assert result.code == 2 and "would not let" not in result.err


def test_a_name_that_opens_with_a_tilde_is_a_name(run, monkeypatch, tmp_path):
    write_list("~class.txt", ["Ada", "Ben"])
    assert run("bracket", "--names", "~class.txt", "-o", "~out").code == 0 and pdf_names(Path("~out"))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert run("names", "~/~class.txt").out == "Ada\nBen\n"


@pytest.mark.parametrize("name", ["~", "%PATH%", "$PATH", "*"])
def test_no_system_expands_what_a_user_types(run, name):
    write_list("class.txt", ["Ada"])
    assert run("scoresheet", "hockey", "--player", name).code == 0
    assert f" A {name} B " in printed_text("hockey_scoresheet_named.pdf")


def test_the_note_beside_an_open_workbook_is_not_read_as_a_class(run):
    Path("~$class.xlsx").write_bytes(
        b"\x0aOrla Quill".ljust(55) + b"\x0a\x00" + "Orla Quill".ljust(54).encode("utf-16-le")
    )
    result = run("names", "~$class.xlsx")
    assert result.code == 2 and "Give the file itself" in result.err


@pytest.mark.parametrize(
    ("paper", "locales"),
    [
        ("letter", ["en_US.UTF-8", "fr_CA", "es-PR", "es_CO.utf8", "English_United States.1252"]),
        ("letter", [f"Spanish_{place}.1252" for place in ("Puerto Rico", "Colombia", "Chile", "Costa Rica")]),
        ("letter", ["Spanish_Bolivarian Republic of Venezuela.1252", "English_Belize.1252"]),
        ("a4", ["C", "C.UTF-8", "en_GB.UTF-8", "es_ES", "ca_ES", "Spanish_Spain.1252", "Spanish_Peru.1252"]),
    ],
)
def test_the_paper_of_a_region(paper, locales):
    assert {paper_for_locale(name) for name in locales} == {paper}


def test_paper_follows_the_option_then_the_variable_then_the_locale(run, monkeypatch):
    def height(*more):
        (path,) = run("scoresheet", "hockey", "--json", *more).json["files"]
        return round(pypdfium2.PdfDocument(Path(path).read_bytes())[0].get_height())

    monkeypatch.setenv("LC_ALL", "es_CL.UTF-8")
    assert (height(), height("--paper", "Letter")) == (842, 792)
    monkeypatch.delenv("PRINTKIT_PAPER")
    assert height() == 792


class Windows:
    """Stands in for the sys module."""

    platform = "win32"
    exit = staticmethod(sys.exit)

    def __init__(self, stdin=None):
        self.stdin = stdin


def test_windows_opens_a_pdf_without_a_shell(run, monkeypatch):
    opened = []
    monkeypatch.setattr(reporting, "sys", Windows())
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    assert run("bracket", "--blank", 2, "--open").code == 0
    assert opened == [Path("output/bracket_knockout_blank-2.pdf").resolve()]
    monkeypatch.setattr(os, "startfile", lambda path: open("no viewer"))  # noqa: PTH123, SIM115
    assert "No viewer would open" in run("bracket", "--blank", 2, "--open").err


def test_windows_asks_before_completion_loosens_powershell(capsys, monkeypatch):
    keyboard = io.StringIO("n\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(cautions, "sys", Windows(keyboard))
    with pytest.raises(SystemExit, match="Nothing was changed"):
        cautions.confirm_completion(["--install-completion"])
    assert "execution policy to Unrestricted" in capsys.readouterr().err


def test_each_front_end_names_an_option_in_its_own_way():
    inner = mention("{} or {}", Option("third_place"), Option("columns", (2, "First name")))
    problem = Problem(mention("{} is odd.", "{0} --seed"), mention("Try {}.", inner))
    assert problem.option == "third_place"
    assert str(problem) == "{0} --seed is odd. Try third_place or columns=(2, 'First name')."
    typed = '{0} --seed is odd. Try --third-place or --column 2 --column "First name".'
    assert str(problem.worded(as_typed)) == typed


def core_nodes():
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] != "cli":
            yield from ((path, node) for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def test_only_the_command_line_spells_a_flag():
    nodes = list(core_nodes())
    docstrings = {node.value for _, node in nodes if isinstance(node, ast.Expr)}
    texts = [
        (path, str(node.value))
        for path, node in nodes
        if isinstance(node, ast.Constant) and node not in docstrings
    ]
    texts += [(path, path.read_text(encoding="utf-8")) for path in FOLDER.rglob("*.toml")]
    assert [path.name for path, text in texts if re.search(r"--[a-z]", text)] == []


def test_every_option_that_the_core_mentions_is_a_real_flag():
    calls = (
        node for _, node in core_nodes() if isinstance(node, ast.Call) and ast.unparse(node.func) == "Option"
    )
    names = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    assert len(names) > 15 and {as_typed(Option(name)) for name in names} <= set(
        re.findall(r"--[a-z-]+", manual)
    )
