"""One module for each kind of question. Its words are in templates/questions/, under the same name."""
