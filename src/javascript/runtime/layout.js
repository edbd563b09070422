// Laying out the parts of an inspected value on one line, in columns or one to a line, where Node does.

const MOST_COLUMNS = 12;
const WIDE = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3040-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/u;
const UNSEEN = /[\p{Mn}\p{Me}\p{Cc}\p{Cf}]/u;

/** How many cells of a terminal a text takes. @param {string} text */
export function widthOf(text) {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...text.normalize()].reduce((sum, one) => sum + (UNSEEN.test(one) ? 0 : WIDE.test(one) ? 2 : 1), 0);
}

/**
 * Rows of short items; or the items as they are, if columns do not suit them.
 * @param {string[]} items
 * @param {{ indent: number, room: number, hasTail: boolean, areNumbers: boolean }} options A tail counts what is left out.
 */
export function inColumns(items, { indent, room, hasTail, areNumbers }) {
  const cells = hasTail ? items.slice(0, -1) : items;
  const widths = cells.map(widthOf);
  const total = widths.reduce((sum, width) => sum + width + 2, 0);
  const widest = Math.max(...widths) + 2;
  if (widest * 3 + indent >= room || (total / widest <= 5 && widest > 8)) return items;
  // About square, given that a character is 2.5 times as high as it is wide.
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * cells.length) / typical);
  const count = Math.min(square, Math.floor((room - indent) / widest), MOST_COLUMNS);
  if (count <= 1) return items;

  const columnWidths = Array.from({ length: count }, (_, column) =>
    Math.max(0, ...widths.filter((_, index) => index % count === column)),
  );
  const rows = [];
  for (let first = 0; first < cells.length; first += count) {
    const row = cells.slice(first, first + count).map((cell, column, { length }) => {
      const padding = " ".repeat(columnWidths[column] - widths[first + column]);
      const isLast = column === length - 1;
      return areNumbers ? padding + cell + (isLast ? "" : ", ") : cell + (isLast ? "" : `, ${padding}`);
    });
    rows.push(row.join(""));
  }
  return [...rows, ...items.slice(cells.length)];
}

/**
 * @param {string} opening @param {string[]} parts @param {string} closing
 * @param {{ indent: number, room: number, mayJoin: boolean }} options
 */
export function enclose(opening, parts, closing, { indent, room, mayJoin }) {
  const length = parts.reduce((sum, part) => sum + part.length + 2, indent + opening.length + 10);
  if (mayJoin && length <= room && ![opening, ...parts].some((part) => part.includes("\n"))) {
    return `${opening} ${parts.join(", ")} ${closing}`;
  }
  const margin = `\n${" ".repeat(indent)}`;
  return `${opening}${margin}  ${parts.join(`,${margin}  `)}${margin}${closing}`;
}

/** @param {string[]} heads @param {string[][]} rows */
export function table(heads, rows) {
  const widths = heads.map((head, at) => rows.reduce((most, row) => Math.max(most, widthOf(row[at])), widthOf(head)));
  /** @param {string} corners */
  const rule = ([left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  /** @param {string[]} row */
  const line = (row) => `│ ${row.map((cell, at) => cell + " ".repeat(widths[at] - widthOf(cell))).join(" │ ")} │`;
  return [rule("┌┬┐"), line(heads), rule("├┼┤"), ...rows.map(line), rule("└┴┘")].join("\n");
}
