name: sink-zeros
method: sinkZeros
parameters: {nums: "int[]"}
returns: void
in_place: nums
constraints:
  - 1 <= nums.length <= 500
  - -9 <= nums[i] <= 9
