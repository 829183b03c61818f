"""Certificates for the winners of a tournament, and for everyone who took part."""
