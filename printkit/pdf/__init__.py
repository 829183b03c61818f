"""Blocks into bytes. Knows paper and type, and nothing of games."""
