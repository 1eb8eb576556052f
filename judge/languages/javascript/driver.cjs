// The JavaScript and TypeScript driver. Arguments: the script, and the entry point with its owners.
"use strict";

const fs = require("fs");
const vm = require("vm");
const { Console } = require("console");
const { SourceMap } = require("module");
const { Writable } = require("stream");

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { Array, Buffer, JSON, Number, Object, String, process } = globalThis;
const REQUESTS = 3, REPLIES = 4, PRINTS = 1, MESSAGE_CHARACTERS = 1000;
const file = process.argv[2], path = process.argv[3].split(".");

// LeetCode supplies a Queue. A submission's own hides this one.
globalThis.Queue = class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#items = []; this.#head = 0; }
};

function writeAll(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(descriptor, bytes, done);
}

// Node's own streams queue their output for an event loop that never runs here.
let printed = "";
function flushPrints() {
  writeAll(PRINTS, printed);
  printed = "";
}
const prints = new Writable();
prints.write = (text) => {
  printed += text;
  if (printed.length > 8192) flushPrints();
  return true;
};
globalThis.console = new Console({ stdout: prints, ignoreErrors: false, colorMode: false });
for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: prints });
process.on("exit", flushPrints);

const chunk = Buffer.alloc(1 << 16);
let unread = Buffer.alloc(0);
function receive() {
  while (!unread.includes(10)) {
    const count = fs.readSync(REQUESTS, chunk);
    if (count === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, count)]);
  }
  const end = unread.indexOf(10);
  const line = unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line;
}

function send(tag, text) {
  flushPrints();
  writeAll(REPLIES, `${tag} ${text}\n`);
}

function encode(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (["number", "boolean", "bigint"].includes(typeof value)) return String(value);
  if (value === null || value === undefined) return "null";
  if (depth < 32 && (Array.isArray(value) || ArrayBuffer.isView(value))) {
    return `[${Array.from(value, (item) => encode(item, depth + 1)).join(",")}]`;
  }
  return JSON.stringify({ $type: value.constructor?.name ?? typeof value });
}

function sourceLine(line, column) {
  if (!fs.existsSync(`${file}.map`)) return line;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${file}.map`, "utf8")));
  return map.findEntry(line - 1, column - 1).originalLine + 1;
}

function sendError(error, kind = "runtime") {
  const place = new RegExp(`^(?: +at (?:(.*?) \\()?)?${file}:(\\d+)(?::(\\d+))?`, "gm");
  const frames = [...String(error?.stack).matchAll(place)]
    .map(([, name, line, column]) => [sourceLine(Number(line), Number(column ?? 1)), name ?? ""])
    .reverse();
  let message = String(error).slice(0, MESSAGE_CHARACTERS);
  if (message.includes("Maximum call stack")) message += "\nThe recursion is too deep. Does it ever stop?";
  if (message.includes("allocation failed")) kind = "memory";
  send("error", JSON.stringify({ kind, message, frames }));
}

function compile() {
  const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const scope = ["module", "exports", "require"];
  // Alone first, so that a syntax error is not blamed on the line added below.
  vm.compileFunction(source, scope, { filename: file });
  const root = path[0] === "exports" ? "module.exports" : path[0];
  return vm.compileFunction(`${source}\n;return () => ${root};`, scope, { filename: file });
}

// Returns a function that calls the entry point, or undefined if there is none.
function bind(getRoot) {
  // `module.exports = f` and `export default f` are the same to the judge.
  const member = (holder, key) => (key === "default" ? holder.default ?? holder : holder[key]);
  try {
    const root = getRoot(), name = path.at(-1);
    if (path.length === 1) return typeof root === "function" ? root : undefined;
    const holder = path.slice(1, -1).reduce(member, root);
    if (typeof member(holder, name) === "function") return member(holder, name).bind(holder);
    return holder.prototype && ((...given) => new holder()[name](...given));
  } catch {
    return undefined;
  }
}

// Not `require` itself: `require.main === module` must be false, and it is with no `main` at all.
const loadModule = (name) => require(name);

function main() {
  Error.stackTraceLimit = 50;
  send("ready", "null");
  receive();
  let script, call;
  try {
    script = compile();
    const module = { exports: {} };
    call = bind(script.call(module.exports, module, module.exports, loadModule));
  } catch (error) {
    return sendError(error, script ? "runtime" : "compile");
  }
  if (!call) return send("error", JSON.stringify({ kind: "entry", message: "is not a function once the file has run" }));
  send("loaded", "null");
  for (;;) {
    const given = JSON.parse(receive());
    try {
      send("value", encode(call(...given)));
    } catch (error) {
      sendError(error);
    }
  }
}

main();
