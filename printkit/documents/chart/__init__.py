"""The dice chart: one side to play from, and one of maths."""
