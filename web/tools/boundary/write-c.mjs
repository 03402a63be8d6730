// The C side of a description: a header for src/wasm to implement, and the exports that lead there.

/** @import { Call, Description, Member, Type } from './describe.mjs' */

const NOTICE = '/* Written by web/tools/boundary from web/src/core/boundary. Edit that instead. */';

/** @param {string} type @param {string} name */
const declare = (type, name) => `${type}${type.endsWith('*') ? '' : ' '}${name}`;

/** @param {string} name @param {string[]} fields */
const struct = (name, fields) =>
  `typedef struct {\n${fields.map((field) => `    ${field};\n`).join('')}} ${name};`;

/** @param {Member} member */
const field = ({ c, type }) => declare(type.c, c);

/** @param {Type} type */
function typedef({ c, kind, tags, of, words = {}, members = [] }) {
  if (tags.c || c === of?.c || kind === 'scalar') return [];
  if (kind === 'word') return `typedef enum { ${Object.values(words).join(', ')} } ${c};`;
  if (kind === 'handle') return `typedef struct ${c.slice(0, -2)} ${c.slice(0, -2)};`;
  if (!of) return struct(c, members.map(field));
  if (kind === 'list') return struct(c, [declare(of.c, '*at'), 'int count']);
  return struct(c, ['bool present', declare(of.c, 'value')]);
}

/** @param {Call} call */
function prototype({ c, parameters, answer }) {
  const list = parameters.map((one) =>
    one.type.kind === 'struct' ? `const ${one.type.c} *${one.c}` : field(one),
  );
  return `${declare(answer?.c ?? 'void', c)}(${list.join(', ') || 'void'});`;
}

/** @param {Type[]} types */
const handlesOf = (types) => types.filter(({ kind }) => kind === 'handle');

/** @param {Description} description */
export function header({ types, calls }) {
  const includes = new Set(['wasm/reply.h', ...types.flatMap(({ tags }) => tags.in ?? [])]);
  return [
    `${NOTICE}\n#pragma once`,
    [...includes].map((path) => `#include "${path}"`).join('\n'),
    ...new Set(types.flatMap(typedef)),
    handlesOf(types)
      .map(({ c, handle }) => `void call_free_${handle}(${c}${handle});`)
      .join('\n'),
    `${calls.map(prototype).join('\n')}\n`,
  ].join('\n\n');
}

/**
 * What stops the compiler once a type of the core's own no longer fits its description.
 * @param {Type} type
 */
function checks({ name, c, kind, tags, words, members = [] }) {
  if (!tags.c || kind === 'handle') return [];
  const zeros = members.map(({ type }) => (type.kind === 'struct' ? '{0}' : '0'));
  if (!words)
    return [
      ...members.map(
        (member) =>
          `_Static_assert(_Generic((${c}){0}.${member.c}, ${member.type.c}: 1, default: 0),\n` +
          `               "${c}.${member.c} must be of type ${member.type.c}");`,
      ),
      // A field that only C knows of would be lost on the way, and is a missing initializer here.
      `__attribute__((unused)) static const ${c} every_field_of_${name} = {${zeros}};`,
    ];
  const others = `${tags.absent ?? ''} ${tags.except ?? ''}`.split(/\s+/).filter(Boolean);
  const cases = [...Object.values(words), ...others].map((constant) => `case ${constant}:`);
  return [
    `__attribute__((unused)) static void check_${name}(${c} word) {`,
    `    _Static_assert(sizeof word == 4 && ${tags.absent ?? 0} == 0, "absence must be zero");`,
    `    switch (word) { ${cases.join(' ')} break; }`,
    '}',
  ];
}

/** @param {string} name @param {string} signature @param {string} body */
const exported = (name, signature, body) =>
  `WASM_EXPORT(${name}) ${signature};\n${signature} {\n    ${body};\n}`;

/** @param {Call} call @returns {Member[]} */
const answerOf = ({ answer }) => (answer ? [{ name: 'answer', c: 'answer', type: answer }] : []);

/** @param {Call} call */
function entry(call) {
  const { name, c, parameters, answer } = call;
  const values = parameters.map((one) => `${one.type.kind === 'struct' ? '&' : ''}frame->${one.c}`);
  const body = `${answer ? 'frame->answer = ' : ''}${c}(${values.join(', ')})`;
  return [
    struct(`Frame_${name}`, [...parameters, ...answerOf(call)].map(field)),
    exported(name, `void enter_${name}(Frame_${name} *frame)`, body),
  ];
}

/** A number that the compiler works out. @param {string} expression */
const computed = (expression) => `#${expression}#`;

/** @param {string} owner @param {Member[]} members */
const placed = (owner, members) =>
  members.map(({ name, c, type }) => [name, computed(`offsetof(${owner}, ${c})`), type.name]);

/** See src/core/layout.ts. @param {Type} type */
function shapeOf({ c, kind, tags, shape, words, of, nullable, members, handle }) {
  const flagged = kind === 'optional' && c !== of?.c;
  return {
    kind,
    size: computed(`sizeof(${c})`),
    ...shape,
    of: of?.name,
    none: nullable ? null : undefined,
    valueAt: flagged ? computed(`offsetof(${c}, value)`) : undefined,
    words: words && Object.fromEntries(Object.entries(words).map(([w, n]) => [w, computed(n)])),
    members: members && placed(c, members),
    missingIsZero: tags.missing === 'zero' || undefined,
    name: handle,
  };
}

/** @param {Call} call */
function frameOf(call) {
  const frame = `Frame_${call.name}`;
  return {
    size: computed(`sizeof(${frame})`),
    parameters: placed(frame, call.parameters),
    answer: placed(frame, answerOf(call))[0],
  };
}

/** @param {Description} description */
function layout({ types, calls }) {
  /** @type {string[]} */
  const numbers = [];
  const text = JSON.stringify({
    shapes: Object.fromEntries(types.map((type) => [type.name, shapeOf(type)])),
    calls: Object.fromEntries(calls.map((call) => [call.name, frameOf(call)])),
  }).replace(/"#(.*?)#"/g, (_, expression) => {
    numbers.push(expression);
    return '#';
  });
  return [
    `static const uint16_t NUMBERS[] = {\n    ${numbers.join(',\n    ')}};`,
    exported('layout_text', 'const char *layout_text(void)', `return ${JSON.stringify(text)}`),
    exported('layout_number', 'int layout_number(int index)', 'return NUMBERS[index]'),
  ];
}

/** @param {Description} description */
export function source(description) {
  const { types, calls } = description;
  return [
    `${NOTICE}\n#include "wasm/calls.h"`,
    '#pragma GCC diagnostic ignored "-Woverlength-strings"',
    '#pragma GCC diagnostic error "-Wmissing-field-initializers"',
    types.flatMap(checks).join('\n'),
    ...handlesOf(types).map(({ c, handle }) =>
      exported(`free_${handle}`, `void enter_free_${handle}(${c}it)`, `call_free_${handle}(it)`),
    ),
    ...calls.flatMap(entry),
    `${layout(description).join('\n\n')}\n`,
  ].join('\n\n');
}
