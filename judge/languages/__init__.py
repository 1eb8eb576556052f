"""One record and one fixed driver for each language."""
