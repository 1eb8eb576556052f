"""Make a function problem with `judge new`."""

from support.harness import judge, write


def statement_of(prose, example, output, constraints):
    return f"{prose}\n\nExample 1:\nInput: {example}\nOutput: {output}\n\nConstraints:\n{constraints}\n"


def new(folder, statement, solution, *more, name="s.py"):
    """Return the status, and all that was said on one line. The problem is `folder`/p."""
    files = write(folder / name, solution), write(folder / "s.txt", statement)
    done = judge("new", folder / "p", "--solution", files[0], "--statement", files[1], *more)
    return done.returncode, " ".join((done.stdout + done.stderr).split())


def made(folder, *arguments, **options):
    status, said = new(folder, *arguments, **options)
    assert status == 0, said
    return ["--problem", folder / "p"]
