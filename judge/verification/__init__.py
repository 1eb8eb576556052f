"""Check that a problem grades as its author means it to."""
