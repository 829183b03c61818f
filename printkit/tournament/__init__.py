"""Names and a seed into draws, teams and matches."""
