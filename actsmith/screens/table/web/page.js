// Makes a plain table's cells selectable, as a data grid's are, and says where everything is.
() => {
  const areaOf = (cell) => JSON.parse(cell.dataset.area);
  const cellOf = (event) => event.target.closest?.("[data-area]") ?? null;
  const edgesOf = ({ left, top, right, bottom }) => [left, top, right, bottom];
  let anchor = null;
  let selection = null;

  document.addEventListener("mousedown", (event) => {
    event.preventDefault();
    anchor = cellOf(event);
  });
  document.addEventListener("mouseup", (event) => {
    const end = cellOf(event);
    if (!anchor || !end) return;
    const [a, b] = [areaOf(anchor), areaOf(end)];
    selection = a.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, b[side]));
  });

  const cells = [...document.querySelectorAll("[data-area]")].map((cell) => ({
    area: areaOf(cell),
    edges: edgesOf(cell.getBoundingClientRect()),
    size: parseFloat(getComputedStyle(cell).fontSize),
  }));
  const labels = [...document.querySelectorAll("[data-label]")].map((label) => ({
    text: label.innerText,
    edges: edgesOf(label.getBoundingClientRect()),
  }));

  return {
    layout: { cells, labels },
    state: () => ({ selection, cell_text: anchor?.textContent ?? "" }),
    reset() {
      anchor = selection = null;
    },
  };
};
