def generate(seed):
    return {"made": {"points": 2, "cases": [{"name": seed, "input": {"numbers": [len(seed)]}}]}}


def growing():
    return ((size, {"numbers": [1] * size}) for size in (10, 1000))
