"""A game into a unit of three lessons.

`choosing` picks the unit for this game, and the *study*: what that unit looks at. `sequences/` lists each
lesson's steps. A step is one of the *activities* here, or a worksheet's kind of question, and `planning`
turns each into a *task*.
"""
