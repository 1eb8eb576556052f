def total(numbers):
    print("adding")
    return sum(numbers[:-1])
