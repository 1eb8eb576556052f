"""A submission and a corpus go in; a result with verdicts and a score comes out."""
