"""A problem and its corpus go in; the checks of `judge verify` come out."""
