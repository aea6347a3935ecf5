/** Prints the head of a Markdown table, and returns the function that prints a row. */
export function startTable(columns, print = console.log, firstWidth = 26) {
  const row = (cells) =>
    print(`| ${cells.map((cell, i) => String(cell).padEnd(i === 0 ? firstWidth : 15)).join(' | ')} |`);
  row(columns);
  row(columns.map(() => '---'));
  return row;
}
