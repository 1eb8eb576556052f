const table = document.getElementById("class");
const headers = [...table.tHead.rows[0].cells];
headers.forEach((header, column) => header.addEventListener("click", () => {
  const direction = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const compare = (a, b) => "key" in a.dataset
    ? a.dataset.key - b.dataset.key
    : a.textContent.localeCompare(b.textContent, undefined, { numeric: true });
  const rows = [...table.tBodies[0].rows];
  rows.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
  table.tBodies[0].append(...rows);
}));
