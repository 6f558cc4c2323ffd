// Draws the bars, tables and scatter plot of the Stats tab.
import { make, makeSvg } from "../dom.js";
import { sentence } from "./api.js";

const MOST_COLUMNS = 12;
const PLOT = { left: 34, top: 10, width: 316, height: 190, below: 22, beside: 14 };
const LONGEST_NAME = 24;

/** @param {StatsFigure} figure */
export function figureElement(figure) {
  const body = figure.kind === "bars" ? bars(figure) : figure.kind === "listing" ? listing(figure) : scatter(figure);
  const caption = make(
    "figcaption",
    {},
    make("b", { dir: "auto" }, figure.title),
    make("small", {}, sentence(figure.note)),
  );
  return make("figure", { className: figure.kind === "listing" && figure.is_wide ? "stats-wide" : "" }, caption, body);
}

/** @param {StatsBars} figure */
function bars({ bars, is_curve }) {
  const tallest = Math.max(1, ...bars.map(([, copies]) => copies));
  const entries = bars.map(([label, copies]) => {
    const track = make("span", { className: "stats-track" }, make("i"), make("b", {}, String(copies)));
    track.style.setProperty("--share", String(copies / tallest));
    return make("li", {}, make("span", { className: "stats-label", title: label, dir: "auto" }, label), track);
  });
  return make(
    "ul",
    { className: is_curve && bars.length <= MOST_COLUMNS ? "stats-columns" : "stats-bars" },
    ...entries,
  );
}

/** @param {StatsListing} figure */
function listing({ header, rows, numeric, shades }) {
  /** @type {(tag: "th" | "td", texts: string[], shaded?: number[]) => HTMLElement} */
  const row = (tag, texts, shaded) => {
    const cells = texts.map((text, column) => {
      const cell = make(tag, { className: numeric[column] ? "stats-number" : "" }, text);
      if (shaded?.[column]) cell.style.setProperty("--share", String(shaded[column]));
      return cell;
    });
    return make("tr", {}, ...cells);
  };
  const table = make(
    "table",
    { className: shades.length ? "stats-shaded" : "" },
    make("thead", {}, row("th", header)),
    make("tbody", {}, ...rows.map((texts, index) => row("td", texts, shades[index]))),
  );
  return make("div", { className: "stats-table" }, table);
}

/** @param {StatsScatter} figure */
function scatter({ title, points, ticks }) {
  const { left, top, width, height, below, beside } = PLOT;
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} value */
  const x = (value) => left + ((value - low) / (high - low)) * width;
  /** @param {number} value */
  const y = (value) => top + height - ((value - low) / (high - low)) * height;
  const scale = ticks.flatMap((tick) => [
    makeSvg("line", { x1: left, x2: left + width, y1: y(tick), y2: y(tick) }),
    makeSvg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, String(tick)),
    makeSvg("text", { x: x(tick), y: top + height + 16, "text-anchor": "middle" }, String(tick)),
  ]);
  const dots = points.flatMap(([fitted, cost, name]) => {
    const at = { cx: x(fitted), cy: y(cost) };
    if (!name) return [makeSvg("circle", { ...at, r: 3 })];
    const goesLeft = at.cx > left + width * (cost > fitted ? 0.4 : 0.6);
    const place = { x: at.cx + (goesLeft ? -8 : 8), y: at.cy + 4, "text-anchor": goesLeft ? "end" : "start" };
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
    return [makeSvg("g", {}, makeSvg("circle", { ...at, r: 4.5 }), makeSvg("text", place, short))];
  });
  const viewBox = `0 0 ${left + width + beside} ${top + height + below}`;
  const diagonal = makeSvg("path", { d: `M${x(low)} ${y(low)}L${x(high)} ${y(high)}` });
  return makeSvg("svg", { viewBox, role: "img", "aria-label": title }, ...scale, diagonal, ...dots);
}
