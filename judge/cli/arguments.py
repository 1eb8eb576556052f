"""The command line's grammar."""

import os
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from judge import __version__
from judge.reports.formats import FORMATS, GRADEBOOK
from judge.results import Shard

_EXAMPLES = """\
examples:
  judge show                      the statement, and the method to write
  judge run solution.py           grade one file
  judge try solution.py           run one input, and see what it printed
  judge run class.zip --report csv=grades.csv --report html=class.html
  judge fuzz solution.py          search for an input that it gets wrong

exit status:
  0 all accepted, 1 some were not, 2 a wrong call or a broken problem,
  3 a judge error, 130 interrupted
"""
_TWICE = "given twice, it makes an assignment"
_WITH_ASSIGNMENT = "with --assignment, only this problem of it"
_MOST_JOBS = 256


def build_parser(arguments: Collection[str]) -> ArgumentParser:
    """Defining every option is slow, so only a command that the `arguments` name gets its own."""
    style: dict[str, Any] = {"formatter_class": RawDescriptionHelpFormatter, "allow_abbrev": False}
    description = "Grade functions, classes, modules and whole programs in a sandbox."
    parser = ArgumentParser("judge", description=description, epilog=_EXAMPLES, **style)
    parser.add_argument("--version", action="version", version=f"judge {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (define, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, **style)
        if define and name in arguments:
            define(command)
    return parser


def _define_run(run: ArgumentParser) -> None:
    run.epilog = _EXAMPLES
    _add_assignment(run, _TWICE, _WITH_ASSIGNMENT)
    run.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a file, folder or zip")
    _add_cases(run)
    _add_reports(run)
    _add_jobs(run)
    summary = "grade only the Kth of every N students; `judge report` merges the shards"
    run.add_argument("--shard", type=_shard, metavar="K/N", help=summary)
    _add_limits(run)
    _add_flag(run, "--unconfined", "grade a class or hidden cases although a protection is missing")
    _add_flag(run, "--single", "each folder or zip is one student's work, not a class")
    _add_flag(run, "--strict", "forgive nothing in a file that LeetCode would not")
    _add_flag(run, "--reveal", "show hidden cases")
    _add_flag(run, "--no-clues", "do not search a failing file for the line at fault")


def _define_report(report: ArgumentParser) -> None:
    report.add_argument("files", type=Path, nargs="+", metavar="RESULTS.json")
    _add_reports(report)
    _add_flag(report, "--reveal", "show the hidden cases that the results hold")


def _add_reports(parser: ArgumentParser) -> None:
    streams = [name for name, format in FORMATS.items() if not format.files]
    summary = f"what goes to standard output: {', '.join(streams)} (default: table)"
    parser.add_argument("--format", choices=streams, default="table", metavar="NAME", help=summary)
    summary = (
        "also write this format to a file; or gradebook=FILE, feedback=DIR or FILE.zip, sources=DIR"
    )
    _add_repeatable(parser, "--report", _report, "NAME=FILE", summary)
    summary = "the course's list of students, for --report gradebook=FILE"
    parser.add_argument("--roster", type=Path, metavar="FILE", help=summary)
    parser.add_argument("--column", metavar="NAME", help="the roster's column to fill")
    summary = "a table of student, score and reason: late penalties, extensions and overrides"
    parser.add_argument("--adjust", type=Path, metavar="FILE", help=summary)
    _add_repeatable(parser, "--student", str, "NAME_OR_ID", "only this student; repeatable")
    _add_flag(parser, "--exit-zero", "exit with 0 instead of 1 when some were not accepted")
    parser.add_argument("-v", "--verbose", action="store_true", help="show a row for every case")


def _define_try(attempt: ArgumentParser) -> None:
    _add_assignment(attempt, _WITH_ASSIGNMENT)
    attempt.add_argument("file", type=Path, metavar="FILE")
    summary = "GROUP/NAME, text such as 'nums = [1,2]', or - to read it; default: the first example"
    attempt.add_argument("input", nargs="?", metavar="INPUT", help=summary)
    summary = "another of your files, which FILE uses; repeatable"
    _add_repeatable(attempt, "--with", Path, "FILE", summary, dest="helpers")
    _add_flag(attempt, "--after-others", "first run the cases before this one, in the same process")
    _add_cases(attempt)
    _add_limits(attempt)
    _add_flag(attempt, "--strict", "forgive nothing in the file that LeetCode would not")
    _add_flag(attempt, "--reveal", "try a hidden case")


def _define_fuzz(fuzz: ArgumentParser) -> None:
    _add_problem(fuzz)
    fuzz.add_argument("file", type=Path, metavar="FILE")
    fuzz.add_argument("--seed", metavar="TEXT", help="repeat an earlier run")
    fuzz.add_argument(
        "--count", type=_positive, default=1000, metavar="N", help="inputs to draw (default: 1000)"
    )
    fuzz.add_argument(
        "-o", "--save", type=Path, metavar="FILE", help="save the find as a case file"
    )
    _add_limits(fuzz)


def _define_scale(scale: ArgumentParser) -> None:
    _add_problem(scale)
    scale.add_argument("file", type=Path, metavar="FILE")
    _add_limits(scale)


def _define_new(new: ArgumentParser) -> None:
    new.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, which names the problem"
    )
    summary = "the reference; repeat it for others that must agree with the first"
    new.add_argument(
        "--solution",
        type=Path,
        action="append",
        dest="solutions",
        metavar="FILE",
        required=True,
        help=summary,
    )
    summary = "a folder of inputs and outputs, or pytest, unittest or doctest files"
    new.add_argument("--tests", type=Path, metavar="PATH", help=summary)
    summary = "for --tests: lines (default), tokens, exact, or a checker's .py file"
    new.add_argument("--compare", metavar="HOW", help=summary)
    summary = "for --tests: how far a number may be off"
    new.add_argument("--tolerance", type=float, metavar="NUMBER", help=summary)
    new.add_argument("--statement", type=Path, metavar="FILE", help="text, Markdown or HTML")


def _define_generate(generate: ArgumentParser) -> None:
    _add_problem(generate)
    generate.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="default: the cases of --problem"
    )
    generate.add_argument("--seed", metavar="TEXT", help="default: the public corpus's seed")
    _add_flag(generate, "--hidden", "write hidden groups, named hidden-*; needs --seed")


def _define_verify(verify: ArgumentParser) -> None:
    _add_assignment(verify, _TWICE)
    _add_cases(verify)
    _add_jobs(verify)
    _add_limits(verify)


def _define_handout(handout: ArgumentParser) -> None:
    _add_assignment(handout, _TWICE)
    handout.add_argument("-o", "--output", type=Path, metavar="DIR", required=True)
    _add_cases(handout)


def _define_show(show: ArgumentParser) -> None:
    _add_problem(show)
    show.add_argument(
        "case", nargs="?", metavar="CASE", help="GROUP/NAME, or GROUP to list its cases"
    )
    _add_cases(show)
    _add_flag(show, "--steps", "draw the answer step by step")
    _add_flag(show, "--reveal", "show a hidden case")


_COMMANDS = {
    "run": (_define_run, "grade files, folders or zips"),
    "report": (_define_report, "write any report from saved results, and merge them"),
    "try": (_define_try, "run FILE on one input, and show all that it printed"),
    "fuzz": (_define_fuzz, "search for an input on which FILE and the reference differ"),
    "scale": (_define_scale, "show how FILE's time grows with the input"),
    "new": (_define_new, "make a problem from a solution, and its statement or tests"),
    "generate": (_define_generate, "write the generated groups of cases"),
    "verify": (_define_verify, "check the problem: cases, example submissions, mutants"),
    "handout": (_define_handout, "write the problem as students may have it"),
    "show": (_define_show, "show the statement and signatures, or one case"),
    "doctor": (None, "try this machine's protections and languages"),
}


def _add_problem(parser: ArgumentParser) -> None:
    _add_repeatable(parser, "--problem", Path, "DIR", "default: the bundled problem")


def _add_assignment(parser: ArgumentParser, *remarks: str) -> None:
    about = "; ".join(["a folder or a contest package (default: the bundled problem)", *remarks])
    _add_repeatable(parser, "--problem", Path, "DIR", about)
    parser.add_argument("--assignment", type=Path, metavar="FILE", help="several problems")


def _add_flag(parser: ArgumentParser, name: str, summary: str) -> None:
    parser.add_argument(name, action="store_true", help=summary)


def _add_cases(parser: ArgumentParser) -> None:
    summary = "a case file or folder to use instead of the problem's corpus; repeatable"
    _add_repeatable(parser, "--cases", Path, "PATH", summary)
    _add_repeatable(parser, "--add-cases", Path, "PATH", "the same, as well as the corpus")


def _add_repeatable(
    parser: ArgumentParser, name: str, read: Any, value: str, about: str, dest: str | None = None
) -> None:
    parser.add_argument(
        name, type=read, action="append", default=[], dest=dest, metavar=value, help=about
    )


def _add_jobs(parser: ArgumentParser) -> None:
    summary = "how many to grade at once (default: the usable cores)"
    parser.add_argument(
        "--jobs", type=lambda text: min(_positive(text), _MOST_JOBS), metavar="N", help=summary
    )


def _add_limits(parser: ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="CPU time for one case")
    parser.add_argument("--memory-limit", type=_positive, metavar="MIB", help="peak memory")
    _add_flag(parser, "--require-sandbox", "refuse to run where a protection is missing")


def _shard(text: str) -> Shard:
    number, _, count = text.partition("/")
    if not (number.isdecimal() and count.isdecimal() and 1 <= int(number) <= int(count)):
        raise ArgumentTypeError(f"{text!r} is not K/N with K from 1 to N, such as 1/4")
    return Shard(int(number), int(count))


def _positive(text: str) -> int:
    if not (text.isdecimal() and len(text) < 12 and int(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _report(text: str) -> tuple[str, Path]:
    name, _, path = text.partition("=")
    names = [*FORMATS, GRADEBOOK]
    if name == "canvas":
        raise ArgumentTypeError("for Canvas, give --roster EXPORT.csv --report gradebook=FILE")
    if name not in names or not path:
        raise ArgumentTypeError(f"{text!r} is not NAME=FILE; the names are {', '.join(names)}")
    return name, Path(os.path.expanduser(path))
