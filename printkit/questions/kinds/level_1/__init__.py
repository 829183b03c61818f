"""The kinds of question for ages 6 to 8."""
