"""The rules of a game as immutable values, and the step that plays them."""
