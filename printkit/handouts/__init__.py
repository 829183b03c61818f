"""Checked options into named documents and their PDFs. Nothing here writes a file."""
