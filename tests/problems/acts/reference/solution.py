class Solution:
    def act(self, what, target):
        return 0
