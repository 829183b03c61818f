"""Warnings about what typer would otherwise do in silence."""

import sys
from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from printkit.cli.terminal import show_message

TYPED_ORDER = "printkit.typed_order"  # in a context's meta: the name of each option, as often as it was given
_POWERSHELL_WARNING = (
    "Warning: in PowerShell, this also sets your execution policy to Unrestricted, which lets any "
    "script run. To tighten it afterwards and keep Tab working: "
    "Set-ExecutionPolicy RemoteSigned -Scope CurrentUser"
)


class CautiousCommand(TyperCommand):
    """Warns when an option that takes one value is given twice, since only the last counts."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:  # as it is while Tab completes a word
            values, _, given = self.make_parser(ctx).parse_args(list(args))
            ctx.meta[TYPED_ORDER] = [option.name for option in given]
            for option, times in Counter(given).items():
                if times > 1 and isinstance(option, TyperOption) and not (option.multiple or option.is_flag):
                    _warn_of_repeat(option.opts[0], times, values[str(option.name)])
        return super().parse_args(ctx, args)


def confirm_completion(arguments: list[str]) -> None:
    """Asks before typer's installer for Tab completion loosens a setting of Windows."""
    if sys.platform == "win32" and "--install-completion" in arguments:
        show_message(_POWERSHELL_WARNING)
        if sys.stdin and sys.stdin.isatty():
            try:
                typer.confirm("Go on?", abort=True, err=True)
            except typer.Abort:
                sys.exit("Nothing was changed.")


def _warn_of_repeat(flag: str, times: int, last: object) -> None:
    warning = f"Warning: {flag} was given {times} times, and only the last is used: {last}."
    if flag == "--names":
        warning += " Run printkit once for each class, or put the names in one file."
    show_message(warning)
