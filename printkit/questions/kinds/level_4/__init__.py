"""The kinds of question for ages 15 to 18."""
