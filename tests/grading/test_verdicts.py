"""From facts to verdicts, and from verdicts to scores. No process is started."""

import signal
from dataclasses import replace
from fractions import Fraction

import pytest

from judge.errors import BindError
from judge.grading.scores import Scoring
from judge.grading.verdicts import LoadError, Outcome
from judge.kinds.function.comparison import Comparison
from judge.kinds.function.replies import check_loading, judge_case
from judge.languages.language import Source
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.problem.case import Case
from judge.problem.corpus import Corpus, Group
from judge.results import Verdict
from judge.sandbox.process import Budget, Facts, Stop
from judge.source.outline import Outline
from judge.values.types import FLOAT, ArrayType

CASE = Case({}, b"[]", ArrayType(FLOAT)).answered([1.0])
BUDGET = Budget(2, 64 * 1024, 8 << 20, 1000)
SOURCE = Source("a.cpp", FUNCTION_LANGUAGES["cpp"], "first\nsecond", Outline())
RIGHT = b"value [1.0]\n"


def facts(reply=b"", stop=None, printed=b"", status=0):
    return Facts(reply, stop, 0.5, 100, printed, status)


def error(kind):
    return b'error {"kind": "%s", "message": "oops", "frames": [[2, "f", ""]]}\n' % kind.encode()


@pytest.mark.parametrize(
    ("given", "verdict", "words"),
    [
        (facts(RIGHT), "AC", ""),
        (facts(b"value [1.000001]\n"), "AC", ""),
        (facts(b"value [1]\n"), "AC", ""),
        (facts(b"value [1.001]\n"), "WA", ""),
        (facts(b"value [true]\n"), "WA", ""),
        (facts(RIGHT, Stop.CPU), "TLE", "2 s of CPU"),
        (facts(RIGHT, Stop.MEMORY), "MLE", "64 MiB"),
        (facts(RIGHT, Stop.THREADS), "RE", "threads"),
        (facts(stop=Stop.IDLE), "TLE", "slept"),
        (facts(stop=Stop.PRINTING), "OLE", "8 MiB"),
        (facts(b"value [1,1", Stop.REPLY_SIZE), "WA", "many times larger"),
        (facts(RIGHT + RIGHT), "RE", "malformed"),
        (facts(error("runtime")), "RE", 'oops\n  File "a.cpp", line 2, in f\n    second'),
        (facts(error("memory")), "MLE", "oops"),
        (facts(error("compile")), "RE", "oops"),
        (facts(stop=Stop.ENDED, status=-signal.SIGFPE), "RE", "SIGFPE: an arithmetic"),
        (facts(stop=Stop.ENDED, status=-signal.SIGTERM), "RE", "SIGTERM."),
        (facts(stop=Stop.ENDED, printed=b"std::bad_alloc", status=-6), "MLE", "64 MiB"),
    ],
)
def test_the_verdict_of_a_case(given, verdict, words):
    outcome = judge_case(given, CASE, BUDGET, SOURCE, Comparison())
    assert (outcome.verdict, outcome.cpu_ms) == (verdict, 500)
    assert words in outcome.message


def test_only_a_running_process_can_go_on_after_an_error():
    assert judge_case(facts(error("runtime")), CASE, BUDGET, SOURCE, Comparison()).raised
    assert not judge_case(
        facts(error("runtime"), Stop.THREADS), CASE, BUDGET, SOURCE, Comparison()
    ).raised


def test_loading():
    assert check_loading(facts(b"loaded null\n"), "loaded", BUDGET, SOURCE) is None
    with pytest.raises(BindError, match="oops"):
        check_loading(facts(error("entry")), "loaded", BUDGET, SOURCE)
    for kind, verdict in {"compile": "CE", "runtime": "RE", "memory": "MLE"}.items():
        with pytest.raises(LoadError) as caught:
            check_loading(facts(error(kind)), "loaded", BUDGET, SOURCE)
        assert (caught.value.verdict, caught.value.line) == (verdict, 2)


@pytest.mark.parametrize(
    ("groups", "scores", "total"),
    [
        ([("1", "AC AC WA")], [0.66], 0.66),
        ([("1", "AC WA WA"), ("1", "AC AC SKIP")], [0.33, 0.66], 1),
        ([("0", "WA"), ("2", "AC")], [0, 2], 1.99),
        ([("0.005", "AC")], [0.005], 0.005),
        ([("0", "TLE")], [0], 0),
    ],
)
def test_scores(groups, scores, total):
    made, outcomes = [], []
    for name, (points, verdicts) in enumerate(groups):
        case = replace(CASE, group=str(name))
        made.append(Group(str(name), Fraction(points), False, (case,) * len(verdicts.split())))
        outcomes += [Outcome(case, Verdict(verdict)) for verdict in verdicts.split()]
    _, score, results = Scoring(Corpus(tuple(made))).grade(outcomes)
    assert ([result.score for result in results], score) == (scores, total)
