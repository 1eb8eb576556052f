"""Python: source text goes in, and a program with its driver comes out."""
