var Shapes = function (seed) {
  this.seed = seed;
  this.kept = [];
};

Shapes.prototype.reverse = function (head) {
  let done = null;
  for (; head; head = head.next) done = new ListNode(head.val, done);
  return done;
};
Shapes.prototype.loop = (head) => (head.next.next = head);
Shapes.prototype.knot = (root) => (root.left.right = root);
Shapes.prototype.twin = function (root) { return new TreeNode(this.seed, root, root); };
Shapes.prototype.depth = function (root) {
  return root ? 1 + Math.max(this.depth(root.left), this.depth(root.right)) : 0;
};
Shapes.prototype.lists = Shapes.prototype.trees = Shapes.prototype.longs = (items) => items;
Shapes.prototype.add = function (row) { return this.kept.push(row); };
Shapes.prototype.rows = function () { return this.kept; };

const flip = (nums) => nums.reverse();
function stamp(letters) { letters[0] = "x"; return letters.length; }
function swap(root) { [root.left, root.right] = [root.right, root.left]; }
