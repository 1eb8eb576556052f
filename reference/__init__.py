"""The Minesweeper problem. docs/problems.md describes what each module offers the judge."""
