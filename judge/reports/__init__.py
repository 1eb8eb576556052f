"""Results go in; text comes out, from one module for each format."""
