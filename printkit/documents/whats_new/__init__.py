"""The page that shows a class what a change of rules changes."""
