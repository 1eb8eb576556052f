// Values to and from JSON, by the problem's types.
"use strict";

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { Array, ArrayBuffer, JSON, Map, Number, String } = globalThis;
const LINKS = { ListNode: ["next"], TreeNode: ["left", "right"] };

// LeetCode supplies these. A submission's own hide them.
globalThis.ListNode = function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
};
globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
};

exports.withNodes = function withNodes(value, kind, nodeClass) {
  if (!kind.includes("Node")) return value;
  if (!LINKS[kind]) return value.map((item) => withNodes(item, kind.slice(0, -2), nodeClass));
  const Node = nodeClass(kind);
  const nodes = value.map((val) => (val === null ? null : new Node(val)));
  let child = 1;
  nodes.forEach((node, i) => {
    if (node === null) return;
    node.val = value[i];
    for (const link of LINKS[kind]) node[link] = nodes[child++] ?? null;
  });
  return nodes[0] ?? null;
};

const foreign = (value) => JSON.stringify({ $type: value.constructor?.name ?? typeof value });

// Level by level. A node that comes up again is named by its number, which ends a cycle.
function encodeNodes(root, links) {
  const nodes = [root], texts = [], numbers = new Map();
  for (const node of nodes) {
    if (node === null || node === undefined) {
      texts.push("null");
    } else if (typeof node !== "object" || !("val" in node)) {
      return foreign(node);
    } else if (numbers.has(node)) {
      texts.push(`{"$node":${numbers.get(node)}}`);
    } else {
      numbers.set(node, numbers.size);
      texts.push(encode(node.val, "int"));
      for (const link of links) nodes.push(node[link]);
    }
  }
  while (texts.at(-1) === "null") texts.pop();
  return `[${texts.join(",")}]`;
}

function encode(value, kind, depth = 0) {
  if (kind === "void") return "null";
  if (LINKS[kind]) return encodeNodes(value, LINKS[kind]);
  if (typeof value === "string") return JSON.stringify(value);
  if (["number", "boolean", "bigint"].includes(typeof value)) return String(value);
  if (value === null || value === undefined) return "null";
  if (depth >= 32 || !(Array.isArray(value) || ArrayBuffer.isView(value))) return foreign(value);
  // A string for each of a million numbers would fill the heap.
  if (value.every(Number.isFinite)) return JSON.stringify(Array.isArray(value) ? value : Array.from(value));
  return `[${Array.from(value, (item) => encode(item, kind.replace(/\[\]$/, ""), depth + 1)).join(",")}]`;
}

exports.encode = encode;
