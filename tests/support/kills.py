"""Stopping a run part of the way through its changes to an output folder."""

import os
import shutil
import subprocess
import sys

from printkit.folder.lock import LOCK_NAME
from tests.support.folders import OUTPUT

# Runs printkit, and sends it a signal just after its nth move.
SIGNALLED = """
import os, sys
from printkit.cli.app import launch
number, left, move = int(sys.argv.pop(1)), int(sys.argv.pop(1)), os.replace
def counted(source, target):
    global left
    move(source, target)
    left -= 1
    if left == 0:
        os.kill(os.getpid(), number)
os.replace = counted
launch()
"""


def signalled(number, moves, *command):
    arguments = [sys.executable, "-c", SIGNALLED, *map(str, (int(number), moves, *command))]
    return subprocess.run(arguments, capture_output=True, text=True, check=False)


def states_during(run, monkeypatch, *command):
    """Copies of the output folder before and after each move: whatever a kill or a power cut could leave."""
    states, move = [], os.replace

    def copy():
        states.append(
            shutil.copytree(OUTPUT, f"state-{len(states)}", ignore=shutil.ignore_patterns(LOCK_NAME))
        )

    def copying(source, target):
        if not states:
            copy()
        move(source, target)
        copy()

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copying)
        assert run(*command).code == 0
    return states


def restore(state):
    shutil.rmtree(OUTPUT)
    shutil.copytree(state, OUTPUT)
