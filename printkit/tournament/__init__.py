"""Names and a seed into draws, teams and matches, and results into where a tournament stands."""
