"""Load and check a problem and its cases."""
