// Reads the XML, YAML and JSON of OpenCV's FileStorage. Each departs a little from its standard.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { defineMappingTag, FAILSAFE_SCHEMA, load, mapTag } from 'js-yaml';
import { VisionError } from '../base/errors';
import { describe, isObject } from '../base/rules';
import { badFile, type StoredNode } from './stored-node';

// A parser takes memory and time for each node. The largest cascade in circulation has about 300,000 tokens.
const MAX_TOKENS = 400_000;
const TOKEN = /[^\s,<>[\]{}&]+|[[{]/g;

// Both run to the end of a file that is cut off, so that no text is searched twice.
const XML_COMMENT = /<!--[^]*?(?:-->|$)/g;
const JSON_STRING_OR_COMMENT = /"[^"\n]*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** The file's root, whose items are the things that were stored. */
export function readStorage(text: string): StoredNode {
  if (/!!binary|type_id="binary"|"\$base64\$/.test(text))
    badFile('file holds its numbers in Base64: save it again without "?base64" after its name.');
  return text.startsWith('<') ? readXml(text) : readYaml(text);
}

function readXml(text: string): StoredNode {
  // OpenCV allows anything in a comment, such as the `--` of a banner.
  const bare = text.replace(XML_COMMENT, blank).replace(/^\s*<\?xml[^>]*>/, blank);
  // The parser takes quadratic time over carriage returns, and much memory if there is one surrogate pair.
  const plain = bare.replace(/[\r\t]+/g, ' ').replace(/[\ud800-\udfff]+/g, '\ufffd');
  const { root } = parseWithinLimit(plain, 'XML', parseXml);
  if (root?.name !== 'opencv_storage')
    badFile(`file has the root element ${describe(root?.name)}, not <opencv_storage>: pass an OpenCV model.`);
  return new XmlNode(root, '');
}

/** JSON is YAML too, once it has lost the comments that OpenCV writes in it. */
function readYaml(text: string): StoredNode {
  const bare = /^(\{|\/[/*])/.test(text)
    ? text.replace(JSON_STRING_OR_COMMENT, (match) => (match.startsWith('"') ? match : blank(match)))
    : // OpenCV's header is no YAML directive, and its older versions put no `---` after it.
      text.replace(/^%YAML.*/m, '');
  // This schema leaves every value a string, as XML does.
  const schema = FAILSAFE_SCHEMA.withTags(
    defineMappingTag('tag:yaml.org,2002:opencv-', { ...mapTag, matchByTagPrefix: true }),
  );
  // OpenCV has no aliases, with which a small file could stand for a vast tree.
  return new YamlNode(
    parseWithinLimit(bare, 'YAML or JSON', (yaml) => load(yaml, { schema, maxAliases: 0 })),
    '',
  );
}

/** White space with as many lines, so that a parser's complaint names the right one. */
function blank(text: string): string {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return ` ${'\n'.repeat(lines)}`;
}

function parseWithinLimit<Tree>(text: string, format: string, parse: (text: string) => Tree): Tree {
  const token = new RegExp(TOKEN);
  for (let count = 1; token.test(text); count++) {
    if (count > MAX_TOKENS)
      throw new VisionError(
        'too-large',
        `file has over ${MAX_TOKENS} tags and values, more than any model: check which file it is.`,
      );
  }
  try {
    return parse(text);
  } catch (error) {
    // The lines after the first are an excerpt of the file.
    const complaint = (error as Error).message.split('\n', 1)[0].slice(0, 200);
    return badFile(
      `file is cut off or is not well-formed ${format}: pass the whole of the raw file. ${complaint}`,
      error,
    );
  }
}

/** OpenCV's XML names the items of a list `_`. */
function pathTo(parent: string, name: string, index = 0): string {
  return name === '_' ? `${parent}[${index}]` : `${parent}${parent && '/'}${name.slice(0, 40)}`;
}

class XmlNode implements StoredNode {
  constructor(
    private readonly element: XmlElement,
    readonly path: string,
  ) {}

  find(name: string): StoredNode | undefined {
    const child = this.children().find((element) => element.name === name);
    return child && new XmlNode(child, pathTo(this.path, name));
  }

  items(): StoredNode[] {
    return this.children().map((child, i) => new XmlNode(child, pathTo(this.path, child.name, i)));
  }

  words(): string[] | undefined {
    return this.children().length > 0 ? undefined : (this.element.text.match(/\S+/g) ?? []);
  }

  private children(): XmlElement[] {
    return this.element.children.filter((node) => node instanceof XmlElement);
  }
}

class YamlNode implements StoredNode {
  constructor(
    private readonly value: unknown,
    readonly path: string,
  ) {}

  find(name: string): StoredNode | undefined {
    const { value, path } = this;
    return isObject(value) && name in value ? new YamlNode(value[name], pathTo(path, name)) : undefined;
  }

  items(): StoredNode[] {
    const { value, path } = this;
    if (Array.isArray(value)) return value.map((item, i) => new YamlNode(item, pathTo(path, '_', i)));
    return isObject(value)
      ? Object.keys(value).map((name) => new YamlNode(value[name], pathTo(path, name)))
      : [];
  }

  words(): string[] | undefined {
    const values: unknown[] = Array.isArray(this.value) ? this.value : [this.value];
    return values.every((value) => typeof value === 'string') ? values : undefined;
  }
}
