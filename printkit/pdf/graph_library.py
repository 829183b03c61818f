"""Loading matplotlib, which takes longer than making a score sheet, and so waits until it is needed."""

from importlib import import_module

from printkit.problems import refusal

_is_help_wanted = True


def skip_matplotlib_help() -> None:
    """Stops matplotlib from composing the help for its classes, which is a third of its loading time.

    Only a front end that owns its process may call this: a host program might want to read it.
    """
    global _is_help_wanted
    _is_help_wanted = False


def load_matplotlib() -> None:
    """Call this before importing from it. It reads the user's settings as it loads, and they can stop it."""
    try:
        artist = import_module("matplotlib.artist")
    except ValueError as error:
        raise refusal(
            f"matplotlib, which printkit uses, cannot read its own settings ({error}).",
            "Unset MPLBACKEND, and save any matplotlibrc file as UTF-8 or remove it.",
        ) from None
    if not _is_help_wanted:
        vars(artist)["kwdoc"] = lambda artist_class: ""
        artist.Artist._update_set_signature_and_docstring = classmethod(lambda artist_class: None)
