"""Names from rows of cells: which table, which columns, and which rows are pupils."""
