"""A class list into names."""
