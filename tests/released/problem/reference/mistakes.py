from judge import Mistake

MISTAKES = [Mistake(name="last", hint="Add the last.", solutions=[lambda n: sum(n[:-1])])]


def probes():
    return ({"numbers": [1, last]} for last in (2, 3, 4))
