const table = document.getElementById("class");
const rows = [...table.tBodies[0].rows];
const headers = [...table.tHead.rows[0].cells];
const natural = new Intl.Collator(undefined, { numeric: true });
headers.forEach((header, column) => header.addEventListener("click", () => {
  const direction = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const compare = (a, b) => "key" in a.dataset
    ? a.dataset.key - b.dataset.key
    : natural.compare(a.textContent, b.textContent);
  rows.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
  table.tBodies[0].append(...rows);
}));

// A row stays if it holds every word, and its student's details stay with it.
const filter = document.getElementById("filter");
function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
    document.getElementById(row.dataset.details).hidden = row.hidden;
  }
  document.getElementById("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}
filter.addEventListener("input", applyFilter);
applyFilter();

// A link must not lead to something that the filter hides.
document.addEventListener("click", (event) => {
  const target = document.getElementById(event.target.closest("a")?.hash.slice(1));
  if (target?.closest("[hidden]")) {
    filter.value = "";
    applyFilter();
  }
});
