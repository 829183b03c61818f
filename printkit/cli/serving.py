"""The command that starts the app."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from printkit.cli.terminal import show, show_json, show_message

_HIGHEST_PORT = 65535


def app(
    folder: Annotated[
        Path | None,
        Argument(
            metavar="[FOLDER]",
            help="For your games, classes and handouts. By default, printkit in your documents.",
        ),
    ] = None,
    port: Annotated[
        int | None, Option(metavar="N", help="The port to listen on, or 0 for any free one.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only show the address.")] = False,
    shortcut: Annotated[bool, Option("--shortcut", help="Put a launcher on the desktop, and exit.")] = False,
    as_json: Annotated[
        bool, Option("--json", help="Print the address as one line of JSON, once it is ready.")
    ] = False,
) -> None:
    """Do it all by pointing, in your browser.

    Example: printkit app
    """
    from printkit.app.places import usual_folder
    from printkit.cli.choices import chosen_page
    from printkit.files import typed_path
    from printkit.handouts.options import require_within

    if port is not None:
        require_within("port", port, 0, _HIGHEST_PORT)
    root = (typed_path(folder) if folder else usual_folder()).resolve()
    if shortcut:
        _make_shortcut(root, port, as_json)
        return
    from printkit.app.running import serve

    def announce(url: str, was_running: bool) -> None:
        if as_json:
            show_json({"url": url}, on_one_line=True)
        else:
            show(f"printkit is {'already running ' if was_running else ''}at {url}")
        if not was_running:
            show_message(f"Your work is kept in {root}. To stop, click Quit there or press Ctrl-C here.")
        if not no_browser:
            _open_browser(url, wait=was_running)

    serve(root, port, chosen_page(None, False, None, False, "", "", None), announce)


def _make_shortcut(root: Path, port: int | None, as_json: bool) -> None:
    from printkit.app.launchers import make_launchers

    files = make_launchers(root, [] if port is None else ["--port", str(port)])
    if as_json:
        show_json({"files": files})
    else:
        show("\n".join(f"Wrote {file}" for file in files))
    show_message(f"Double-click {files[0].stem} to start the app.")


def _open_browser(url: str, wait: bool) -> None:
    """On a thread of its own, since some browsers do not return until they are closed."""
    import webbrowser
    from threading import Thread

    def open_it() -> None:
        if not webbrowser.open(url):
            show_message("No browser would open. Copy the address into one.")

    Thread(target=open_it, daemon=not wait).start()
