import shutil
import subprocess
import sys
from fractions import Fraction

import pytest
from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from printkit.problems import InputError
from printkit.wording.english import ENGLISH, English
from printkit.wording.phrases import FOLDER, read_book
from printkit.wording.plain_phrases import plain_phrase
from printkit.wording.voice import Voice

VALUES = {
    "side": ENGLISH.noun("rally"),
    "count": 3,
    "chance": Fraction(1, 3),
    "table": {"top": "{{ count }}"},
}


def voice_with(folder, book, grammar=English):
    shutil.copy(FOLDER / "words.toml", folder)
    (folder / "own.toml").write_text(book, encoding="utf-8")
    return Voice(None, grammar(folder))


@pytest.mark.parametrize(
    "source",
    [
        "No fields, and {one} brace.",
        "{{ side }}{{ side.s }} and\n{{ side.a|cap }}",
        "{{ side.n(count)|cap }}, {{ side.count(1) }}",
        "{{ chance|pct(0) }} {{ chance|places(3) }} {{ count|of('die')|cap }}",
        "{{ side.n(count|words) }} {{ (count|words).upper() }}",
        "{{ table.top }}",
    ],
)
def test_a_plain_phrase_reads_as_it_would_in_jinja(source):
    jinja = SandboxedEnvironment(undefined=StrictUndefined)
    jinja.filters.update(ENGLISH.filters)
    assert plain_phrase(ENGLISH, source)(VALUES) == jinja.from_string(source).render(VALUES)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ count }}{% if count %}!{% endif %}", "3!"),
        ("{{ count }}{# a note #}", "3"),
        ("{{ 'some' if count }}", "some"),
        ("{{ side|upper }} {{ true }}", "RALLY True"),
        ("{{ chance|dec(places=1) }}", "0.3"),
        ("a {{- count }}", "a3"),
    ],
)
def test_other_phrases_are_left_to_jinja(source, text, tmp_path):
    assert plain_phrase(ENGLISH, source) is None
    assert voice_with(tmp_path, f'phrase = "{source}"')("own.phrase", **VALUES) == text


@pytest.mark.parametrize("file", ["rules.toml", "rolls.toml"])
def test_the_rules_need_no_compiling(file):
    book = read_book(FOLDER / file)
    assert [name for name, source in book.items() if not plain_phrase(ENGLISH, source)] == []


def test_plain_phrases_do_not_import_jinja():
    program = """
import sys
from printkit.wording.english import ENGLISH
from printkit.wording.voice import Voice
print(Voice(None, ENGLISH)("rules.flip_for_named_toss"), "jinja2" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "Flip a coin for the toss. False\n"


@pytest.mark.parametrize(
    "book",
    [
        "other = 'text'",
        "phrase = '{{ missing }}'",
        "phrase = '{{ missing + 1 }}'",
        "phrase = '{{ side.missing }}'",
        "phrase = '{{ table.missing }}'",
        "phrase = '{{ side.__class__ }}'",
        "phrase = '{{ side|missing }}'",
        "phrase = '{{ side|pct }}'",
        "phrase = '{{ side.n() }}'",
        "phrase = '{{ side + 1 }}'",
        "phrase = '{{ count / 0 }}'",
        "phrase = '{% if count %}'",
        "phrase = ['fine', '{{ count() }}']",
        "phrase = no quotes",
    ],
)
def test_every_fault_in_a_template_names_the_file_and_a_remedy(book, tmp_path):
    with pytest.raises(InputError) as raised:
        voice_with(tmp_path, book)("own.phrase", **VALUES)
    (problem,) = raised.value.problems
    assert problem.where == str(tmp_path / "own.toml")
    assert problem.what.startswith(('The phrase "phrase" is', "It cannot be read"))
    assert problem.remedy.startswith("Undo your last edit")


def test_arrays_and_tables_keep_their_shape(tmp_path):
    say = voice_with(tmp_path, "reply = ['{{ count }} | [a / b]', { label = '{{ side }}', lines = 2 }]")
    assert say.filled("own.reply", count=3) == ["3 | [a / b]", {"label": "player", "lines": 2}]
    assert say.has("own.reply")
    assert not say.has("own.slip")


def test_another_language_needs_only_a_grammar_and_templates(tmp_path):
    class Shouted(English):
        def in_words(self, count):
            return super().in_words(count).upper()

    book = "plain = '{{ side.count(2) }}'\ncompiled = '{% if true %}{{ 3|times }}{% endif %}'"
    shout, say = voice_with(tmp_path, book, Shouted), voice_with(tmp_path, book)
    assert (shout("own.plain"), shout("own.compiled")) == ("TWO players", "THREE times")
    assert (say("own.plain"), say("own.compiled")) == ("two players", "three times")
