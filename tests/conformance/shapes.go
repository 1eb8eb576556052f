type Shapes struct {
	seed int
	kept [][]int
}

func Constructor(seed int) Shapes { return Shapes{seed: seed} }

func (s *Shapes) Reverse(head *ListNode) (done *ListNode) {
	for ; head != nil; head = head.Next {
		done = &ListNode{head.Val, done}
	}
	return
}
func (s *Shapes) Loop(head *ListNode) *ListNode { head.Next.Next = head; return head }
func (s *Shapes) Knot(root *TreeNode) *TreeNode { root.Left.Right = root; return root }
func (s Shapes) Twin(root *TreeNode) *TreeNode  { return &TreeNode{s.seed, root, root} }
func (s *Shapes) Depth(root *TreeNode) int {
	if root == nil {
		return 0
	}
	return 1 + max(s.Depth(root.Left), s.Depth(root.Right))
}
func (s *Shapes) Lists(items []*ListNode) []*ListNode { return items }
func (s *Shapes) Trees(items []*TreeNode) []*TreeNode { return items }
func (s *Shapes) Longs(items [][]int) [][]int         { return items }
func (s *Shapes) Add(row []int)                       { s.kept = append(s.kept, row) }
func (s *Shapes) Rows() [][]int                       { return s.kept }

func flip(nums []int)          { slices.Reverse(nums) }
func stamp(letters []byte) int { letters[0] = 'x'; return len(letters) }
func swap(root *TreeNode)      { root.Left, root.Right = root.Right, root.Left }
