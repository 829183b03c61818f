"""One function for each thing that a user does, from checked options to a typed result.

A job prints nothing and reads no environment. Whatever a user should be told is in its result, so the
command line and the Python API only translate.
"""
