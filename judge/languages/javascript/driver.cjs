// The JavaScript and TypeScript driver. Arguments: the script, the method, its number of parameters.
"use strict";

const fs = require("fs");
const vm = require("vm");
const { Console } = require("console");
const { SourceMap } = require("module");
const { Writable } = require("stream");

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { Array, Buffer, JSON, Number, Object, String, process } = globalThis;
const REQUESTS = 3, REPLIES = 4, PRINTS = 1, MESSAGE_CHARACTERS = 1000;
const [file, method, arity] = process.argv.slice(2);
const plain = (name) => name.replaceAll("_", "").toLowerCase();
const resembles = (name) => plain(name).startsWith(plain(method));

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

// Returns [owner, name, function for its arity, function to call] for each possible entry point.
function findEntries(values) {
  const entries = [];
  const seen = new Set();
  for (const [name, value] of values) {
    if (seen.has(value) || !value || !["function", "object"].includes(typeof value)) continue;
    if (typeof value === "function" && resembles(name)) {
      entries.push(["", name, value, value]);
      seen.add(value);
      continue;
    }
    for (const holder of [value, value.prototype ?? {}]) {
      for (const key of Object.getOwnPropertyNames(holder).filter(resembles)) {
        if (typeof holder[key] !== "function" || seen.has(holder[key])) continue;
        const call = (...given) => (holder === value ? value : new value())[key](...given);
        entries.push([name, key, holder[key], call]);
        seen.add(holder[key]);
      }
    }
  }
  return entries;
}

function compile() {
  const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const scope = ["module", "exports", "require"];
  // Alone first, so that a syntax error is not blamed on the line added below.
  vm.compileFunction(source, scope, { filename: file });
  const declared = /\b(?:class|function|var|let|const)\s+([A-Za-z_$][\w$]*)/g;
  const named = (source.match(/[A-Za-z_$][\w$]*/g) ?? []).filter(resembles);
  // The exact name goes first, so that an alias for the same function does not displace it.
  const names = new Set([method, ...named, ...Array.from(source.matchAll(declared), (found) => found[1])]);
  const getters = [...names].filter(isVariable).map((name) => `["${name}", () => ${name}]`);
  return vm.compileFunction(`${source}\n;return [${getters}];`, scope, { filename: file });
}

function isVariable(name) {
  try {
    vm.compileFunction(`"use strict"; let ${name};`);
    return true;
  } catch {
    return false;
  }
}

function load(script) {
  const module = { exports: {} };
  const values = [];
  for (const [name, get] of script.call(module.exports, module, module.exports, loadModule) ?? []) {
    try {
      values.push([name, get()]);
    } catch {
      // The name is not defined at the top level.
    }
  }
  const exported = module.exports?.default ?? module.exports;
  const entries = findEntries([...values, ["exports", module.exports]]);
  // A default export needs no name.
  const anonymous = typeof exported === "function" && ["", "exports", "judge_source_default"].includes(exported.name);
  return entries.length === 0 && anonymous ? [["exports", method, exported, exported]] : entries;
}

// Not `require` itself: `require.main === module` must be false, and it is with no `main` at all.
const loadModule = (name) => require(name);

function main() {
  Error.stackTraceLimit = 50;
  send("ready", "null");
  receive();
  let script, entries;
  try {
    script = compile();
    entries = load(script);
  } catch (error) {
    return sendError(error, script ? "runtime" : "compile");
  }
  // JavaScript lets a function ignore arguments, and leave its last ones undefined.
  const exact = entries.some(([, , shape]) => shape.length === Number(arity));
  const fits = (name, shape) => name === method || !exact || shape.length === Number(arity);
  send("loaded", JSON.stringify({ entries: entries.map(([owner, name, shape]) => [owner, name, fits(name, shape)]) }));
  const call = entries[Number(receive())][3];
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
