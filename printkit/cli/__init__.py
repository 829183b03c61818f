"""Arguments into requests, and problems into messages. Each command imports its machinery as it runs."""
