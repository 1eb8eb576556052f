class Solution:
    def total(self, numbers):
        return sum(numbers)
