// A doc comment must stand alone in an editor, so many repeat a sentence. The page gives each such fact once.

/** Each rule, with the sentences of doc comments that it stands for. */
const CONVENTIONS = [
  {
    rule: 'Each call is followed by the types of its options and its result.',
    sentences: /^(Options|The result) of `\w+`\./,
  },
  {
    rule: 'An option with no stated default is off, or sets no limit.',
    sentences: /Default:\s+(none|false|no\s+limit)\./,
  },
  {
    rule: "Positions are in the source's pixels, from its top left.",
    sentences: /^The position, in source pixels\./,
  },
  {
    rule: "A result's `count` is the length of each of its parallel arrays.",
    sentences: /^The length of each array\./,
  },
  {
    rule: "A tracker's `dispose` frees it, and may be repeated. Pending and later updates reject as `'disposed'`.",
    sentences: /^Frees the tracker\. .* It may be repeated\./,
  },
];

export const RULES = CONVENTIONS.map(({ rule }) => rule);

/** A doc comment as the page shows it. */
export const withoutConventions = (doc) =>
  CONVENTIONS.reduce((text, { sentences }) => text.replace(sentences, ''), doc).trim();
