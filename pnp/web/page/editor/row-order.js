// Which of a table's rows show, and in which order. The file is not touched.

/** @typedef {{key: string, descending: boolean}} Sorting */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {Table} table
 * @param {string} filter words that a row must all have
 * @param {Sorting | null} sorting
 * @returns {number[]} indexes into the table's rows
 */
export function rowOrder(table, filter, sorting) {
  const words = folded(filter).split(/\s+/).filter(Boolean);
  const order = [...table.rows.keys()].filter((index) => {
    const cells = words.length ? Object.values(table.rows[index].cells) : [];
    const text = folded(cells.map((cell) => `${cell.source} ${cell.result}`).join(" "));
    return words.every((word) => text.includes(word));
  });
  if (!sorting) return order;
  const texts = table.rows.map((row) => row.cells[sorting.key]?.result.trim() ?? "");
  return order.sort((first, second) => {
    const [a, b] = [texts[first], texts[second]];
    if (!a || !b) return Number(!a) - Number(!b);
    const difference = Number(a) - Number(b);
    return (Number.isNaN(difference) ? collator.compare(a, b) : difference) * (sorting.descending ? -1 : 1);
  });
}
