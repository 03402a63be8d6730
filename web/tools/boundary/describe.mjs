// Reads the TypeScript in src/core/boundary as a description of types and calls that C can share.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/**
 * @typedef {object} Type
 * @property {string} name Unique.
 * @property {string} c Its name in C.
 * @property {'scalar' | 'word' | 'list' | 'optional' | 'struct' | 'handle'} kind
 * @property {Record<string, string>} tags From its comment. With `c`, the core declares it already.
 * @property {object} [shape] For a scalar; see src/core/layout.ts.
 * @property {Record<string, string>} [words] Each with its constant in C.
 * @property {Type} [of] What a list or an optional holds.
 * @property {boolean} [nullable] An optional's absence is null, not undefined.
 * @property {Member[]} [members]
 * @property {string} [handle] Its kind.
 *
 * @typedef {{ name: string, c: string, type: Type }} Member Nameless if it is extended.
 * @typedef {{ name: string, c: string, parameters: Member[], answer?: Type }} Call
 * @typedef {{ types: Type[], calls: Call[] }} Description A type comes after those that it uses.
 */

/** @type {Record<string, [c: string, shape: object]>} */
const SCALARS = {
  boolean: ['bool', { kind: 'boolean' }],
  string: ['const char *', { kind: 'string' }],
  number: ['double', { kind: 'double' }],
  Uint8Array: ['Bytes', { kind: 'bytes' }],
  Int: ['int', { kind: 'integer', type: 'Int32', scale: 1 }],
  Unsigned: ['uint32_t', { kind: 'integer', type: 'Uint32', scale: 1 }],
  Point: ['Point', { kind: 'integer', type: 'Int16', scale: 1 }],
  Halves: ['int', { kind: 'integer', type: 'Int32', scale: 2 }],
  Tenths: ['double', { kind: 'double', scale: 10 }],
  Hundredths: ['double', { kind: 'double', scale: 100 }],
};

/** @param {string} name */
const snake = (name) => name.replace(/(?<=.)(?=[A-Z])|-/g, '_').toLowerCase();
/** @param {string} name */
const capital = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** @param {ts.Node} node */
const tagsOf = (node) =>
  Object.fromEntries(
    ts.getJSDocTags(node).map(({ tagName, comment }) => [tagName.text, `${comment}`.trim()]),
  );

/**
 * @param {ts.Node} node
 * @param {string} cause
 * @returns {never}
 */
function refuse(node, cause) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  throw new SyntaxError(`${file.fileName}:${line + 1}: ${cause}`);
}

/**
 * The folder's interfaces, aliases and constants, by name.
 * @param {string} folder
 */
function declarationsIn(folder) {
  /** @type {Map<string, ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.VariableDeclaration>} */
  const declarations = new Map();
  for (const name of readdirSync(folder).sort()) {
    if (name === 'scalars.ts' || !name.endsWith('.ts')) continue;
    const path = join(folder, name);
    const file = ts.createSourceFile(
      path,
      readFileSync(path, 'utf8'),
      ts.ScriptTarget.Latest,
      true,
    );
    const nodes = file.statements.flatMap(
      (node) =>
        /** @type {ts.Node[]} */ (
          ts.isVariableStatement(node) ? [...node.declarationList.declarations] : [node]
        ),
    );
    for (const node of nodes) {
      const named =
        ts.isInterfaceDeclaration(node) ||
        ts.isTypeAliasDeclaration(node) ||
        ts.isVariableDeclaration(node);
      if (!named) continue;
      if (declarations.has(node.name.getText())) refuse(node, 'another file has this name too');
      declarations.set(node.name.getText(), node);
    }
  }
  return declarations;
}

/**
 * @param {string} folder
 * @param {(call: string) => boolean} isWanted
 * @returns {Description}
 */
export function describe(folder, isWanted = () => true) {
  const declarations = declarationsIn(folder);
  /** @type {Map<string, Type>} */
  const types = new Map();

  /** @param {Omit<Type, 'tags'> & Partial<Type>} type */
  function add(type) {
    const known = types.get(type.name) ?? { tags: {}, ...type };
    types.set(type.name, known);
    return known;
  }

  /** @param {Type} of @param {boolean} nullable */
  function optional(of, nullable) {
    const zeroIsNone = of.name === 'string' || 'absent' in of.tags;
    const c = zeroIsNone ? of.c : `Optional${capital(of.name)}`;
    const name = `${nullable ? 'Nullable' : 'Optional'}${capital(of.name)}`;
    return add({ name, c, kind: 'optional', of, nullable });
  }

  /** @param {Type} of */
  function list(of) {
    const item = of.of && of.c === of.of.c ? of.of : of;
    return add({ name: `${of.name}List`, c: `${capital(item.name)}List`, kind: 'list', of });
  }

  /** The words of 'a' | 'b', or of (typeof WORDS)[number]. @param {ts.TypeNode} node */
  function wordsOf(node) {
    const constant = /^\(typeof (\w+)\)\[number\]$/.exec(node.getText())?.[1];
    const text = (constant ? declarations.get(constant) : node)?.getText() ?? '';
    return [...text.matchAll(/'([\w-]+)'/g)].map(([, word]) => `${word}`);
  }

  /** @param {ts.TypeAliasDeclaration} node @returns {Type} */
  function alias(node) {
    const [name, tags, words] = [node.name.text, tagsOf(node), wordsOf(node.type)];
    if (node.type.getText().startsWith('Handle<')) {
      const c = `${tags.c ?? `Page${name.replace(/Handle$/, '')}`} *`;
      return add({ name, c, kind: 'handle', tags, handle: words[0] });
    }
    if (words.length === 0) return typeOf(node.type);
    const prefix = tags.c ? (tags.prefix ?? '') : `${snake(name)}_`;
    const constants = words.map((word) => [word, `${prefix}${snake(word)}`.toUpperCase()]);
    const c = tags.c ?? `Page${name}`;
    return add({ name, c, kind: 'word', tags, words: Object.fromEntries(constants) });
  }

  /** @param {ts.TypeElement | ts.ParameterDeclaration} node @returns {Member} */
  function member(node) {
    if (!(ts.isPropertySignature(node) || ts.isParameter(node)) || !node.type)
      return refuse(
        node,
        'a field needs a name and a type, and calls need an interface of their own',
      );
    const [name, type] = [node.name.getText(), typeOf(node.type)];
    const c = tagsOf(node).c ?? snake(name);
    return { name, c, type: node.questionToken ? optional(type, false) : type };
  }

  /** @param {ts.InterfaceDeclaration} node @returns {Type} */
  function struct(node) {
    const [name, tags] = [node.name.text, tagsOf(node)];
    const bases = (node.heritageClauses?.[0]?.types ?? []).map(typeOf);
    const members = [
      ...bases.map((type) => ({ name: '', c: snake(type.name), type })),
      ...node.members.map(member),
    ];
    return add({ name, c: tags.c ?? `Page${name}`, kind: 'struct', tags, members });
  }

  /** @param {ts.TypeNode} node @returns {Type} */
  function typeOf(node) {
    if (ts.isParenthesizedTypeNode(node)) return typeOf(node.type);
    if (ts.isArrayTypeNode(node)) return list(typeOf(node.elementType));
    if (ts.isUnionTypeNode(node)) {
      const [value, none, ...more] = node.types;
      if (value && more.length === 0 && /^(null|undefined)$/.test(none?.getText() ?? ''))
        return optional(typeOf(value), none?.getText() === 'null');
    }
    const name = node.getText();
    const [scalar, declaration] = [SCALARS[name], declarations.get(name)];
    if (scalar) return add({ name, c: scalar[0], kind: 'scalar', shape: scalar[1] });
    if (declaration && ts.isInterfaceDeclaration(declaration)) return struct(declaration);
    if (declaration && ts.isTypeAliasDeclaration(declaration)) return alias(declaration);
    return refuse(node, `${name} cannot cross to C: use a scalar, or a type named in this folder`);
  }

  const calls = [...declarations.values()]
    .filter(ts.isInterfaceDeclaration)
    .flatMap(({ members }) => members.filter(ts.isMethodSignature))
    .filter(({ name }) => isWanted(name.getText()))
    .map((node) => {
      const name = node.name.getText();
      const answers = node.type ?? refuse(node, 'a call needs the type of its answer');
      const parameters = node.parameters.map(member);
      const answer = answers.getText() === 'void' ? undefined : typeOf(answers);
      return { name, c: `call_${snake(name)}`, parameters, answer };
    });
  return { types: [...types.values()], calls };
}
