def explain(numbers, expected, actual):
    return (), f"it is {expected - actual} short"


def pointed(numbers):
    return []


def steps(numbers):
    return (sum(numbers[: count + 1]) for count in range(len(numbers)))
