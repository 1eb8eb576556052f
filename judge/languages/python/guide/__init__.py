"""Runs a problem's own Python code with counters in it, to guide the search for cases."""
