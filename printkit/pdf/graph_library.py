"""Loading matplotlib, which takes longer than making a score sheet, and so waits until it is needed."""

from importlib import import_module

from printkit.problems import refusal


def load_matplotlib() -> None:
    """Call this before importing from it. It reads the user's settings as it loads, and they can stop it."""
    try:
        import_module("matplotlib")
    except ValueError as error:
        raise refusal(
            f"matplotlib, which printkit uses, cannot read its own settings ({error}).",
            "Unset MPLBACKEND, and save any matplotlibrc file as UTF-8 or remove it.",
        ) from None
