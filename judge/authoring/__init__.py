"""A statement and a solution go in; a problem, its cases and its handout come out."""
