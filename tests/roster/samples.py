"""A short way to write a class list in a test."""

from printkit import read_names

TRIO = ["Ivo Tarn", "Mira Quell", "Odo Venn"]


def read(content, **options):
    """In text, " / " ends a line."""
    return read_names(
        content.replace(" / ", "\n").encode() if isinstance(content, str) else content, **options
    )
