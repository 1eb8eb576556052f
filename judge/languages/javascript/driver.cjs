// The JavaScript and TypeScript driver.
// Arguments: the script, the entry point with its owners, the in-place parameter, then each name:returns:types.
"use strict";

const fs = require("fs");
const vm = require("vm");
const { Console } = require("console");
const { SourceMap } = require("module");
const { Writable } = require("stream");

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { Array, Buffer, JSON, Number, Object, String, process } = globalThis;
const REQUESTS = 3, REPLIES = 4, PRINTS = 1, MESSAGE_CHARACTERS = 1000;
const file = process.argv[2], path = process.argv[3].split("."), inPlace = Number(process.argv[4]);
const calls = process.argv.slice(5).map((call) => call.replace("=", "").split(":"));
const { encode, heap, supplyNode, withNodes } = require("./values.cjs");
heap.tellsGiven = process.argv[5].includes("=");
supplyNode(process.argv.slice(5).join());
const { loadModule, placeOf } = require("./modules.cjs");
const clock = process.hrtime.bigint;
// For the alarms of a debugging build.
globalThis.judgeNow = process.uptime;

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

// The judge sends one line at a time, so a read never runs past its end.
let line = Buffer.allocUnsafe(1 << 16);
function receive() {
  let length = 0;
  while (line[length - 1] !== 10) {
    if (length === line.length) line = Buffer.concat([line], 2 * length);
    const count = fs.readSync(REQUESTS, line, length, line.length - length, null);
    if (count === 0) process.exit(0);
    length += count;
  }
  return line.toString("utf8", 0, length - 1);
}

function send(tag, text) {
  flushPrints();
  writeAll(REPLIES, `${tag} ${text}\n`);
}

function sourceLine(script, line, column) {
  if (!fs.existsSync(`${script}.map`)) return line;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${script}.map`, "utf8")));
  return map.findEntry(line - 1, column - 1).originalLine + 1;
}

function sendError(error, kind = "runtime") {
  const place = new RegExp(`^(?: +at (?:(.*?) \\()?)?(${file}|judge-helper-\\d+\\.js):(\\d+)(?::(\\d+))?`, "gm");
  const frames = [...String(error?.stack).matchAll(place)]
    .map(([, name, script, line, column]) => [
      sourceLine(script, Number(line), Number(column ?? 1)), name ?? "", placeOf(script) ?? "",
    ])
    .reverse();
  let message = String(error).slice(0, MESSAGE_CHARACTERS);
  if (message.includes("Maximum call stack")) {
    kind = "stack";
    message += "\nThe recursion is too deep. Does it ever stop?";
  }
  if (message.includes("allocation failed")) kind = "memory";
  send("error", JSON.stringify({ kind, message, frames }));
}

function compile() {
  const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const scope = ["module", "exports", "require"];
  // Alone first, so that a syntax error is not blamed on the line added below.
  vm.compileFunction(source, scope, { filename: file });
  const nodes = "(name) => (name === 'ListNode' ? ListNode : name === 'TreeNode' ? TreeNode : _Node)";
  const root = path[0] === "exports" ? "module.exports" : path[0];
  return vm.compileFunction(`${source}\n;return [() => ${root}, ${nodes}];`, scope, { filename: file });
}

// Returns the class, or a function that calls the entry point, or undefined if there is none.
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

let nanoseconds;

function timed(action) {
  const start = clock();
  const returned = action();
  nanoseconds += clock() - start;
  return returned;
}

function answer(target, request, nodeClass) {
  heap.given = [];
  const prepared = (number, given) => given.map((value, i) => withNodes(value, calls[number][i + 2], nodeClass));
  if (calls.length > 1) {
    let object;
    const answers = request.map(([number, ...plain]) => {
      const given = prepared(number, plain), [name, returns] = calls[number];
      return encode(timed(() => (number === 0 ? (object = new target(...given)) : object[name](...given))), returns);
    });
    return `[${answers.join(",")}]`;
  }
  const given = prepared(0, request), [, returns, ...types] = calls[0];
  const returned = encode(timed(() => target(...given)), returns);
  if (inPlace < 0) return returned;
  const changed = encode(given[inPlace], types[inPlace]);
  return returns === "void" ? changed : `[${returned},${changed}]`;
}

function main() {
  Error.stackTraceLimit = 50;
  send("ready", "null");
  receive();
  let script, getRoot, nodeClass;
  try {
    script = compile();
    const module = { exports: {} };
    [getRoot, nodeClass] = script.call(module.exports, module, module.exports, loadModule) ?? [];
  } catch (error) {
    return sendError(error, script ? "runtime" : "compile");
  }
  const target = bind(getRoot);
  if (!target) return send("error", JSON.stringify({ kind: "entry", message: "is not a function once the file has run" }));
  send("loaded", "null");
  for (;;) {
    const request = JSON.parse(receive() || "null");
    try {
      if (request) nanoseconds = 0n;
      send("value", request ? answer(target, request, nodeClass) : nanoseconds);
    } catch (error) {
      sendError(error);
    }
  }
}

main();
