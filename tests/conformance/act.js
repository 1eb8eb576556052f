const fs = require("fs");
const depth = (n) => (n === 0 ? 0 : depth(n - 1) + 1);

function act(what, target) {
  const kept = [];
  if (what === "throw") return kept[0].length; // the failing line
  if (what === "shout") throw new Error("x".repeat(70000));
  if (what === "wrong") return 7;
  if (what === "print") console.log("value 7");
  if (what === "exit") process.exit(0);
  if (what === "deep") return depth(10000) - 10000;
  if (what === "overflow") return depth(-1);
  if (what === "sleep") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);
  while (what === "spin");
  while (what === "hog") kept.push(new Array(100000).fill(1));
  while (what === "flood") console.log(target.repeat(100));
  if (what === "spawn") return require("child_process").spawnSync(target).error ? 0 : 1;
  if (what === "connect") {
    // The public interface answers through the event loop, which never runs.
    const { TCP, TCPConnectWrap, constants } = process.binding("tcp_wrap");
    return new TCP(constants.SOCKET).connect(new TCPConnectWrap(), "127.0.0.1", Number(target)) ? 0 : 1;
  }
  try {
    fs.openSync(target, { read: "r", write: "w" }[what] ?? "no such mode");
    return 1;
  } catch {
    return 0;
  }
}
