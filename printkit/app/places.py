"""The user's own folders, wherever their system keeps them."""

from pathlib import Path

import platformdirs

STATIC = Path(__file__).resolve().parent / "static"


def usual_folder() -> Path:
    return platformdirs.user_documents_path() / "printkit"


def private_folder() -> Path:
    """For the running app's address, which has its secret. Documents are often shared."""
    return platformdirs.user_state_path("printkit", appauthor=False)
