"""A game and a class list as bytes in, and PDFs as bytes out."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import printkit
from printkit import InputError, NamedBytes, Pupils, Request
from printkit.definitions.catalog import built_in_games
from tests.support.folders import OUTPUT, pdf_names, remade
from tests.support.games import CLASS_LISTS

NAMES = CLASS_LISTS / "scripts.txt"


def pack_from_bytes(large_print):
    game = NamedBytes("wrestling.toml", built_in_games()["wrestling"].read_bytes())
    pupils = Pupils.of(printkit.read_names(NAMES.read_bytes()))
    shared = {"variations": ["near-fall"], "seed": 7, "large_print": large_print}
    requests = [Request(handout, game, **shared) for handout in ("chart", "scoresheet", "worksheet")]
    made = printkit.render_handouts([*requests, Request("bracket", game, pupils=pupils, **shared)])
    return {file.name: file.content for file in made.files}


def test_several_threads_each_get_the_pack_that_the_command_line_writes(run):
    sizes, interval = [False, True, False, True], sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(len(sizes)) as threads:
            packs = list(threads.map(pack_from_bytes, sizes))
    finally:
        sys.setswitchinterval(interval)
    assert list(Path().iterdir()) == []
    for large_print, pack in zip(sizes, packs, strict=True):
        command = ["pack", "wrestling", "-v", "near-fall", "--names", NAMES, "--seed", 7, "--json"]
        if large_print:
            command.append("--large-print")
        assert pack == {Path(path).name: Path(path).read_bytes() for path in run(*command).json["files"]}


def test_several_threads_share_a_folder_and_lose_nothing(run):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda size: printkit.make_handouts([Request("bracket", blank=size)]), range(2, 10)))
    assert len(pdf_names()) == len(printkit.update_folder().unchanged) == 8


def test_a_game_given_as_bytes_stays_in_the_record(run):
    game = 'extends = "hockey"\ntitle = "Café Cup"'.encode("utf-16")
    (file,) = printkit.make_handouts([Request("scoresheet", game)]).files
    content = file.path.read_bytes()
    file.path.unlink()
    assert remade(run) == ["game_scoresheet.pdf"] and file.path.read_bytes() == content
    printkit.make_handouts([Request("scoresheet", game, copies=2)])
    assert pdf_names() == ["game_scoresheet.pdf"]


def test_a_name_given_with_bytes_cannot_choose_the_folder(run):
    game = NamedBytes("../../up/../house.toml", b'extends = "hockey"')
    assert (
        printkit.make_handouts([Request("scoresheet", game)]).files[0].path == OUTPUT / "house_scoresheet.pdf"
    )


def test_a_problem_in_bytes_gives_their_name_and_line():
    with pytest.raises(InputError, match=r"upload\.csv, line 2"):
        printkit.read_names(NamedBytes("upload.csv", b"Name,Mark\nOkafor, Ada,9\n"))
