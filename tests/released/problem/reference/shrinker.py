def smaller(numbers):
    yield {"numbers": numbers[1:]}
    yield {"numbers": [min(number, 1) for number in numbers]}
