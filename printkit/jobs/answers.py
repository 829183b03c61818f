"""Checking that each answer about an absent pupil settled one doubt, and only the one that was meant."""

from collections.abc import Collection, Iterator, Sequence

from printkit.handouts.options import attendance_of
from printkit.jobs.reviewing import Review
from printkit.problems import Option, Problem, mention
from printkit.roster.edits import Answers


def unused_answers(answers: Answers, used: Collection[str]) -> Iterator[Problem]:
    for option, names in (("absent", answers.absent), ("left", answers.left), ("renamed", answers.renamed)):
        who = "a renamed pupil" if option == "renamed" else "an absent pupil"
        for name in dict.fromkeys(names):
            if name not in used:
                yield Problem(
                    mention("{} fits no question about {}.", Option(option, name), who),
                    "Check its names against those that update lists when you give it no answers. "
                    "To change who is absent, make the handout again with the seed in its footer.",
                )


def overused_answers(answers: Answers, reviews: Sequence[Review]) -> Iterator[Problem]:
    """To say that one Zoe has left must not bring another class's absent Zoe back under her new name."""
    for name in dict.fromkeys(answers.left):
        classes = (attendance_of(each.entry.options) for each in reviews if name in each.answers_used)
        files = dict.fromkeys(each.file for each in classes if each and each.file)
        if len(files) > answers.left.count(name):
            left, lists = Option("left", name), ", ".join(file.name for file in files)
            yield Problem(
                mention("{} fits a pupil in more than one list: {}.", left, lists),
                mention(
                    "Answer for all in one run: {} once for each who has left, and {} for any who has not.",
                    left,
                    Option("absent", f"{name}=NEW NAME"),
                ),
            )
