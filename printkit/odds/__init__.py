"""Exact chances from rules. No chance here is simulated, cut off or a float. Start at solver.py.

The words that these modules share:

- A *weight* is a whole number that stands for a chance, over a *denominator* that many weights share.
  Adding weights needs no reduction to lowest terms, which is what makes Fractions slow.
- A *go* is the unit that a period is counted in: a roll, a turn or a whole innings.
- A *gain* is what a roll or go adds to the roller's lead. The *lead* is the first side's score less the
  second's, and a match is *level* when that is zero. The *margin* is the lead at the end.
- A *stride* is the greatest common divisor of the distances between some values.
- A *step* is the unit of work that the budget counts.
"""
