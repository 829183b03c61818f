"""Exact chances from rules. Nothing here is simulated, cut off or a float."""
