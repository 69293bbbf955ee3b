// Draws each [data-widget] from the JSON inside it. Names only ever become text nodes or canvas text.
"use strict";

const COLOURS = ["#e69f00", "#c8431b", "#56b4e9", "#0b5394"]; // Distinct to the colour-blind too.
const ROWS_PER_PAGE = 25;

const dataOf = (widget) => JSON.parse(widget.firstElementChild.textContent);
const count = (number) => number.toLocaleString("en-US");
const table = dataOf(document.querySelector("[data-widget=tags]"));

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function axis(text, logarithmic) {
  const title = { display: true, text };
  const powersOfTen = (value) => (/^10*$/.test(value) ? count(value) : null);
  return logarithmic
    ? { title, type: "logarithmic", min: 1, ticks: { callback: powersOfTen } }
    : { title, min: 0, max: 1, ticks: { stepSize: 0.2, maxRotation: 0, autoSkip: false } };
}

function draw(widget, { x, y, logarithmic }, datasets, plugins) {
  const diagonal = { data: [{ x: 0, y: 0 }, { x: 1, y: 1 }], showLine: true, pointRadius: 0,
    pointHitRadius: 0, borderWidth: 1, borderColor: "#9aa5b1", borderDash: [4, 4] };
  const canvas = element("canvas", { role: "img", ariaLabel: `${y} against ${x}` });
  widget.append(canvas);
  new Chart(canvas, {
    type: "scatter",
    data: { datasets: logarithmic ? datasets : [...datasets, diagonal] },
    options: { animation: false, maintainAspectRatio: false, locale: "en-US", clip: 5, plugins,
      scales: { x: axis(x, logarithmic), y: axis(y, logarithmic) } },
  });
}

function curves(widget, plot) {
  const datasets = plot.series.map((series) => ({
    label: series.name,
    data: series.x.map((x, i) => ({ x, y: series.y[i] })),
    showLine: series.style !== "DOTS",
    pointRadius: series.style === "LINE" ? 0 : 2.5,
    pointHitRadius: 4,
    borderWidth: series.style === "DOTS" ? 0 : 1.75,
    borderColor: COLOURS[series.colour],
    backgroundColor: COLOURS[series.colour],
  }));
  const labels = { boxWidth: 9, boxHeight: 9, filter: (item) => item.text };
  const row = widget.closest(".plots");
  draw(widget, plot, datasets, { legend: { display: !row, position: "bottom", labels } });
  if (row?.firstElementChild.contains(widget)) row.before(sharedLegend(plot.series));
}

// Small plots have no room for a legend each.
function sharedLegend(series) {
  return element("div", { className: "legend" }, ...series.map(({ name, colour }) =>
    element("span", { style: `border-color: ${COLOURS[colour]}` }, name)));
}

// Tags that would cover one another share a dot, which bounds the work for any number of tags.
function scatter(widget, plot) {
  const column = (model) => table.columns.find((c) => c.model === model && c.name === plot.measure);
  const [xs, ys] = [column(plot.x).values, column(plot.y).values];
  const dots = new Map();
  let above = 0, below = 0;
  table.tags.forEach((tag, i) => {
    const [x, y] = [xs[i], ys[i]];
    if (x === null || y === null) return;
    above += y > x;
    below += y < x;
    const cell = Math.round(x * 100) * 101 + Math.round(y * 100);
    if (dots.has(cell)) dots.get(cell).others++;
    else dots.set(cell, { x, y, tag, others: 0 });
  });
  const data = [...dots.values()];
  const pointRadius = data.map((dot) => Math.min(6, 2.2 + Math.log10(1 + dot.others) * 1.5));
  const label = ({ raw }) =>
    `${raw.tag}${raw.others ? ` and ${count(raw.others)} more` : ""} (${raw.x}, ${raw.y})`;
  draw(widget, plot, [{ data, pointRadius, borderWidth: 0, backgroundColor: "#0b63a873" }],
    { legend: { display: false }, tooltip: { displayColors: false, filter: ({ raw }) => raw.tag, callbacks: { label } } });
  widget.after(element("p", { className: "note" }, `${count(above)} above, ${count(below)} below`));
}

function tags(widget) {
  const FORMATS = { COUNT: count, PERCENT: (v) => `${(100 * v).toFixed(1)}%`, AREA: (v) => v.toFixed(4) };
  const names = { name: "Tag", values: table.tags };
  const keys = table.tags.map((tag) => tag.toLowerCase());
  const order = table.tags.map((_, row) => row);
  const models = [...new Set(table.columns.map((column) => column.model).filter(Boolean))];
  const measures = [...new Set(table.columns.filter((c) => c.model).map((c) => c.name))];
  let sorted = table.columns[0], descending = true, page = 0;

  const search = element("input", { type: "search", placeholder: "Find a tag", ariaLabel: "Find a tag",
    oninput: () => turnTo(0) });
  const view = element("select", { ariaLabel: "Columns", hidden: models.length < 2, onchange: () => turnTo(page) },
    ...(models.length < 2 ? models : [...measures, ...models]).map((name) => element("option", {}, name)));
  const previous = element("button", { onclick: () => turnTo(page - 1) }, "Previous");
  const next = element("button", { onclick: () => turnTo(page + 1) }, "Next");
  const status = element("span"), grid = element("table");
  widget.append(element("div", { className: "controls" }, search, view, status, previous, next), grid);

  function sortBy(column) {
    descending = column === sorted ? !descending : column !== names;
    sorted = column;
    const values = column === names ? keys : column.values;
    const compare = (a, b) => (descending ? -1 : 1) * ((a > b) - (a < b));
    // A missing value goes last in either direction.
    order.sort((a, b) => (values[a] === null) - (values[b] === null) || compare(values[a], values[b]) || a - b);
    turnTo(0);
  }

  function heading(column) {
    const text = column.name === view.value ? column.model : column.name;
    const ariaSort = column !== sorted ? null : descending ? "descending" : "ascending";
    return element("th", { ariaSort }, element("button", { onclick: () => sortBy(column) }, text));
  }

  function cell(column, row) {
    const value = column.values[row];
    return element("td", {}, value === null ? "–" : column === names ? value : FORMATS[column.format](value));
  }

  function turnTo(wanted) {
    page = wanted;
    const query = search.value.toLowerCase();
    const rows = order.filter((row) => keys[row].includes(query));
    const from = page * ROWS_PER_PAGE, to = Math.min(rows.length, from + ROWS_PER_PAGE);
    const columns = [names, ...table.columns.filter((c) => !c.model || [c.model, c.name].includes(view.value))];
    grid.replaceChildren(
      element("thead", {}, element("tr", {}, ...columns.map(heading))),
      element("tbody", {}, ...rows.slice(from, to).map((row) => element("tr", {}, ...columns.map((c) => cell(c, row))))));
    status.textContent = to ? `${count(from + 1)}–${count(to)} of ${count(rows.length)}` : "No such tag";
    previous.disabled = page === 0;
    next.disabled = to === rows.length;
  }

  turnTo(0);
}

// A group's content is made when it is first opened, so a large tree costs nothing until it is read.
function tree(widget, { names, parents }) {
  const children = names.map(() => []);
  const sizes = names.map(() => 0);
  for (let node = names.length - 1; node > 0; node--) {
    children[parents[node]].push(node);
    sizes[parents[node]] += sizes[node] || 1;
  }

  function content(parent) {
    const box = element("div");
    children[parent].sort((a, b) => sizes[b] - sizes[a] || a - b).forEach((node) =>
      box.append(sizes[node] ? group(node) : element("bdi", { className: "tag" }, names[node])));
    return box;
  }

  function group(node) {
    const size = element("small", {}, `${count(sizes[node])} tag${sizes[node] === 1 ? "" : "s"}`);
    const details = element("details", {}, element("summary", {}, element("bdi", {}, names[node] || "Group"), size));
    details.addEventListener("toggle", () => details.append(content(node)), { once: true });
    return details;
  }

  widget.append(content(0));
  widget.querySelector("details")?.setAttribute("open", "");
}

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.color = "#5b6878";
Chart.defaults.borderColor = "#edf0f4";
for (const widget of document.querySelectorAll("[data-widget]")) {
  ({ curves, scatter, tags, tree })[widget.dataset.widget](widget, dataOf(widget));
}
