"""Turn paths, folders and zips into submissions."""
