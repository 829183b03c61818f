"""The folder that the app works in, and the jobs that keep its games, classes and handouts.

All that it holds is plain files that the command line reads too. No job here leaves the folder.
"""
