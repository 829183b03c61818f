"""Classroom printables for dice games."""

__version__ = "1.0.0"
