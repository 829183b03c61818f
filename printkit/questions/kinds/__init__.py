"""One module for each kind of question, in its level's folder. It is found by being there, under its name.

Each has three parts, and a fourth if it draws anything:

- `Solution`, a frozen dataclass of all that the question gives, asks and works out, down to the likely
  slip. The phrase book sees its fields by name, and only words them.
- `cases(game, context)`, which yields the ways to ask it, and none for a game that it does not fit.
- `KIND`, which says where it belongs on a sheet.
- `figure(solution, say, solved)`, blank for the pupil and filled in for the key.

A seed picks among the cases by their labels, so changing a label changes what stored seeds give.
"""
