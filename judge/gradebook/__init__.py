"""Read a course system's export of its students, and write it back with their grades."""
