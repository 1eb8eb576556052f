// What a submission can import: its own files, Node's modules and LeetCode's packages.
"use strict";

const fs = require("fs");
const { posix } = require("path");
const vm = require("vm");

// Held here, so that a sloppy global of the same name cannot break the driver by accident.
const { JSON, Map, Object } = globalThis;
const { place, helpers, packages, globals } = JSON.parse(fs.readFileSync("modules.json", "utf8"));
const queues = Object.keys(packages).filter((name) => name.startsWith("@datastructures-js/"));
const loaded = new Map();

// Not `require` itself: `require.main === module` must be false, and it is with no `main` at all.
const loaderFor = (importer) => (name) => {
  const home = Object.keys(packages).find((each) => name === each || name.startsWith(`${each}/`));
  if (home) return require(packages[home] + name.slice(home.length));
  if (name === "datastructures-js") return Object.assign({}, ...queues.map((each) => require(packages[each])));
  if (!name.startsWith(".")) return require(name);
  // TypeScript imports its own files by the name that they would have as JavaScript.
  const bare = (path) => path.replace(/\.[cm]?[jt]s$/, "");
  const path = posix.join(posix.dirname(importer), name), places = Object.keys(helpers);
  const found = places.find((each) => each === path)
    ?? places.find((each) => [bare(path), posix.join(path, "index")].includes(bare(each)));
  if (!found) throw new Error(`Cannot find module '${name}'. Was it handed in with the solution?`);
  if (!loaded.has(found)) {
    const module = { exports: {} }, text = fs.readFileSync(helpers[found], "utf8").replace(/^#!/, "//");
    loaded.set(found, module);
    vm.compileFunction(text, ["module", "exports", "require"], { filename: helpers[found] })
      .call(module.exports, module, module.exports, loaderFor(found));
  }
  return loaded.get(found).exports;
};
exports.loadModule = loaderFor(place);
exports.placeOf = (script) => Object.keys(helpers).find((each) => helpers[each] === script);

// Stands in for LeetCode's, where that is not installed.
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

// Each is loaded on first use, and a submission's own hides it.
for (const [name, home] of Object.entries(globals).filter(([, each]) => each in packages)) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true, configurable: true })[name];
  const get = () => set(name === "_" ? require(packages[home]) : require(packages[home])[name]);
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}
