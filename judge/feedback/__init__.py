"""A failed result goes in; it comes out with the difference, a small input and a hint."""
