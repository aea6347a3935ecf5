export const code = (text) => `\`${text}\``;

/** A link to the heading of this title. */
export const link = (title) => `[${title}](#${title.toLowerCase().replace(/,/g, '').replace(/ /g, '-')})`;

export const table = (titles, rows) =>
  [titles, titles.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
