"""Explain a failure: the difference, a small failing input, the likely mistake."""
