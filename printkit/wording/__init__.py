"""Rules, numbers and templates into sentences. The one place that rounds."""
