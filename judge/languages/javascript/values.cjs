// Values to and from JSON, by the problem's types.
"use strict";

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { Array, ArrayBuffer, JSON, Map, Number, String } = globalThis;
const LINKS = {
  ListNode: ["next"], TreeNode: ["left", "right"], RandomNode: ["next", "random"], NaryNode: ["children"], GraphNode: ["neighbors"],
  DoublyNode: ["prev", "next"], MultilevelNode: ["prev", "next", "child"], ParentNode: ["left", "right", "parent"],
  NextNode: ["left", "right", "next"],
};
const holdsList = (link) => link === "children" || link === "neighbors";
// The nodes that this case has made, and whether an answer says which of them it holds.
const heap = (exports.heap = { given: [], tellsGiven: false });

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

// The other kinds of node share a name, so a problem has only one of them.
exports.supplyNode = (signatures) => {
  const kind = Object.keys(LINKS).slice(2).find((name) => signatures.includes(name));
  if (!kind) return;
  globalThis._Node = globalThis.Node = function _Node(val = 0, ...targets) {
    this.val = val;
    LINKS[kind].forEach((link, i) => (this[link] = targets[i] ?? (holdsList(link) ? [] : null)));
  };
};

// The form is described in judge/values/linked.py.
exports.withNodes = function withNodes(value, kind, nodeClass) {
  if (!kind.includes("Node")) return value;
  if (!LINKS[kind]) return value.map((item) => withNodes(item, kind.slice(0, -2), nodeClass));
  const Node = nodeClass(kind), links = LINKS[kind], hasList = holdsList(links[0]);
  const { given } = heap, first = given.length;
  let root = null, slot = -1;
  for (const item of value) {
    if (item === null) {
      slot++;
      continue;
    }
    const node = Array.isArray(item) ? given.at(-item[0]) : new Node(item);
    if (!Array.isArray(item)) {
      node.val = item;
      for (const link of links) node[link] = hasList ? [] : null;
      given.push(node);
    }
    if (slot < 0) root = node;
    else if (hasList) given[first + slot][links[0]].push(node);
    else given[first + ((slot / links.length) | 0)][links[slot % links.length]] = node;
    if (slot < 0 || !hasList) slot++;
  }
  return root;
};

const foreign = (value) => JSON.stringify({ $type: value.constructor?.name ?? typeof value });

// Level by level. A node that comes up again is named by its number, which ends a cycle.
function encodeNodes(root, links) {
  const nodes = [root], texts = [], numbers = new Map();
  const places = new Map(heap.tellsGiven ? heap.given.map((node, place) => [node, place]) : []);
  for (const node of nodes) {
    if (node === null || node === undefined) {
      texts.push("null");
    } else if (typeof node !== "object" || !("val" in node)) {
      return foreign(node);
    } else if (places.has(node)) {
      texts.push(`{"$given":${places.get(node)},"val":${encode(node.val, "int")}}`);
    } else if (numbers.has(node)) {
      texts.push(`{"$node":${numbers.get(node)}}`);
    } else {
      numbers.set(node, numbers.size);
      texts.push(encode(node.val, "int"));
      for (const link of links) {
        if (holdsList(link)) for (const other of node[link] ?? []) nodes.push(other);
        nodes.push(holdsList(link) ? null : node[link]);
      }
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
