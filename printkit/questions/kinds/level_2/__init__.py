"""The kinds of question for ages 9 to 11."""
