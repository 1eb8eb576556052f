"""Files, folders and zips go in; one submission for each student comes out."""
