"""The command line: arguments go in; reports and an exit status come out."""

from judge.cli.main import main

__all__ = ["main"]
