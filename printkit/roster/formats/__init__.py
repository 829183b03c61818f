"""A file of any kind into text, or into sheets of cells. Nothing here knows what a name is."""
