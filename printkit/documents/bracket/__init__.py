"""A tournament for the wall, and its score sheets."""
