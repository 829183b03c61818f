"""A request into files, and the folder's record of them. The only writer of handouts."""
