"""Arguments into jobs, and results into text. Each command imports its job as it runs, to start quickly."""
