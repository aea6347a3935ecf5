// What the entry points export, with the doc comments, as the TypeScript compiler sees it.
import ts from 'typescript';
import { entryPoints as FILES } from '../../../rollup.config.mjs';

const program = ts.createProgram(Object.values(FILES), {
  lib: ['lib.es5.d.ts'],
  types: [],
  moduleResolution: ts.ModuleResolutionKind.Bundler,
});
const checker = program.getTypeChecker();

// `Owned` only spells a typed array in a way that old compilers accept.
const oneLine = (code) =>
  code
    .replace(/Owned<(\w+)>/g, '$1')
    .replace(/\s+/g, ' ')
    .replace(/\( (.*), \)/, '($1)')
    .replace(/= \| /, '= ')
    .replace(/;$/, '');

/** The text of the doc comment before a declaration, or `''`. */
function docOf(node) {
  const comment = ts.getJSDocCommentsAndTags(node).at(-1)?.getText() ?? '';
  const text = comment.slice('/**'.length, -'*/'.length).replace(/^ *\* ?/gm, '');
  return text.trim();
}

/** A declaration without its body, `export` or default values. A union made from a list is spelt out. */
function signatureOf(node) {
  if (ts.isTypeAliasDeclaration(node) && ts.isIndexedAccessTypeNode(node.type)) {
    const choices = checker.getTypeFromTypeNode(node.type).types.map(({ value }) => `'${value}'`);
    return `${node.name.text} = ${choices.join(' | ')}`;
  }
  const code = node.getText().slice(0, node.body ? node.body.getStart() - node.getStart() : undefined);
  return oneLine(code.trim().replace(/^export (async )?(function |type )?/, '')).replace(
    /(\w+)(: \w+) = \{\}/,
    '$1?$2',
  );
}

function describe(name, node) {
  const members = (node.members ?? []).filter((member) => !member.name || ts.isIdentifier(member.name));
  return {
    name,
    file: node.getSourceFile().fileName,
    doc: docOf(node),
    isFunction: ts.isFunctionLike(node),
    isValue: ts.isFunctionLike(node) || ts.isClassDeclaration(node) || ts.isVariableDeclaration(node),
    isOptional: node.questionToken !== undefined,
    signature: node.members || ts.isVariableDeclaration(node) ? undefined : signatureOf(node),
    parents: node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.getText())) ?? [],
    calls:
      name === 'Vision'
        ? checker
            .getTypeAtLocation(node)
            .getProperties()
            .map((call) => call.name)
        : undefined,
    members: members.map((member) => describe(member.name?.text ?? 'constructor', member)),
  };
}

function exportsOf(file) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map((symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return describe(symbol.name, target.declarations[0]);
  });
}

/** For each entry point, such as `index` or `models/face`, its exports. */
export const entryPoints = Object.fromEntries(
  Object.entries(FILES).map(([entry, file]) => [entry, exportsOf(file)]),
);
