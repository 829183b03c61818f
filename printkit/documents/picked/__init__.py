"""The picker's lists: names and teams."""
