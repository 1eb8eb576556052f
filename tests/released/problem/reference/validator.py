def validate(numbers):
    if not numbers:
        raise ValueError("there are no numbers")


def bounds(numbers):
    return {"length": (len(numbers), 1, 3)}
