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

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open])")];
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
