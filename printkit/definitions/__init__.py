"""Definition files, variations and settings into rules, or into a list of problems."""
