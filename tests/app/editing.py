"""Changing a game's form, as the page does."""

from printkit.app.game_form import form_of


def setting(**values):
    """A change that sets dotted keys, with __ for each dot. None removes one."""

    def change(form):
        for dotted, value in values.items():
            *path, last = dotted.split("__")
            table = form
            for key in path:
                table = table.setdefault(key, {})
            if value is None:
                del table[last]
            else:
                table[last] = value

    return change


def rules_of(definition):
    """As the form shows them, and so in no order, and without what is the same when it is left out."""
    return {key: value for key, value in form_of(definition.table).items() if value != {}}
