"""The kinds of question for ages 12 to 14."""
