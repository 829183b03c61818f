"""What several handouts share."""
