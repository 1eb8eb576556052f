# ruff: noqa: F821
class Shapes:
    def __init__(self, seed):
        self.seed, self.kept = seed, []

    def reverse(self, head):
        done = None
        while head:
            done, head = ListNode(head.val, done), head.next
        return done

    def loop(self, head):
        head.next.next = head
        return head

    def knot(self, root):
        root.left.right = root
        return root

    def twin(self, root):
        return TreeNode(self.seed, root, root)

    @cache
    def depth(self, root):
        return 1 + max(self.depth(root.left), self.depth(root.right)) if root else 0

    def lists(self, items):
        return items

    def trees(self, items):
        return items

    def longs(self, items):
        return items

    def add(self, row):
        self.kept.append(row)

    def rows(self):
        return self.kept


class Solution:
    def flip(self, nums):
        nums.reverse()

    def stamp(self, letters):
        letters[0] = "x"
        return len(letters)

    def swap(self, root):
        root.left, root.right = root.right, root.left
