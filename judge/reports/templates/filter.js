// Find rows by name, id or verdict, as people type them. It follows class.js, and uses its `rows`.

// Unicode does not take these letters apart.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’]/g, "")
  .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
// "student07" is "student" and "7".
const wordsOf = (text) => (plain(text).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []).map((word) => word.replace(/^0+\B/, ""));

const entries = rows.map((row) => ({
  row,
  who: wordsOf(row.dataset.who),
  labels: row.dataset.labels.split("|").map(wordsOf),
}));
const CODES = /^(AC|WA|TLE|MLE|OLE|RE|CE|JE)$/;
const isName = (entry, word) => entry.who.includes(word);
const isLabel = (entry, word) => entry.labels.some((label) => label.join(" ") === word);
const startsName = (entry, word) => entry.who.some((each) => each.startsWith(word));
const startsLabel = (entry, word) => entry.labels.flat().some((each) => each.startsWith(word));
const isInName = (entry, word) => entry.who.join("").includes(word);

// A word is read in the first way that finds anyone, so 12 finds neither 120 nor 212 beside 12.
function testFor(word, isCode) {
  if (isCode) return (entry) => isLabel(entry, word);
  const isWhole = /^(\d+|.)$/.test(word) || entries.some((entry) => isLabel(entry, word));
  const ways = [startsName, isInName, startsLabel];
  if (isWhole) ways.unshift((entry) => isName(entry, word) || isLabel(entry, word));
  const way = ways.find((each) => entries.some((entry) => each(entry, word))) ?? isName;
  return (entry) => way(entry, word);
}

function testsFor(typed) {
  const codes = typed.split(/[\s,]+/).filter((word) => CODES.test(word)).map(plain);
  let text = ` ${wordsOf(typed).join(" ")} `;
  const tests = [];
  // "Wrong Answer" is one thing to look for.
  for (const phrase of new Set(entries.flatMap((entry) => entry.labels.map((label) => label.join(" "))))) {
    if (phrase.includes(" ") && text.includes(` ${phrase} `)) {
      text = text.replace(` ${phrase} `, " ");
      tests.push((entry) => isLabel(entry, phrase));
    }
  }
  return [...tests, ...text.split(" ").filter(Boolean).map((word) => testFor(word, codes.includes(word)))];
}

const filter = document.getElementById("filter");
function applyFilter() {
  const typed = filter.value.trim(), tests = testsFor(typed);
  for (const entry of entries) {
    entry.row.hidden = !tests.every((test) => test(entry));
    document.getElementById(entry.row.dataset.details).hidden = entry.row.hidden;
  }
  const shown = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  document.getElementById("shown").textContent = shown;
  const notice = document.getElementById("filtered");
  notice.textContent = `Filtered by “${typed}”: the table and the details show ${shown}. The summaries count everyone.`;
  notice.hidden = !tests.length;
}

// Each step of the history keeps its own filter.
const remember = () => history.replaceState({ filter: filter.value }, "");
function restore() {
  filter.value = history.state?.filter ?? filter.value;
  applyFilter();
  remember();
}
filter.addEventListener("input", () => {
  applyFilter();
  remember();
});
addEventListener("pageshow", restore);
addEventListener("popstate", restore);

// A link must not lead to something that the filter hides.
document.addEventListener("click", (event) => {
  const target = document.getElementById(event.target.closest("a")?.hash.slice(1));
  if (target?.closest("[hidden]")) {
    filter.value = "";
    applyFilter();
  }
});
