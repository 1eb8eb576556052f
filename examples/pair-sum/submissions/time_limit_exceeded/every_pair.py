class Solution:
    def pairSum(self, prices, budget):
        for i in range(len(prices)):
            for j in range(i):
                if prices[i] + prices[j] == budget:
                    return [j, i]
