// Copies values into and out of the core's memory, as C structs.
import type { handleTable } from './handles';
import type { Layout, Shape } from './layout';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A list, like bytes, is a pointer and then a count. */
const COUNT_AT = 4;

export function textAt(memory: WebAssembly.Memory, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** `allocate` gives zeroed memory that lasts as long as the call. */
export function marshaller(
  memory: WebAssembly.Memory,
  allocate: (size: number) => number,
  shapes: Layout['shapes'],
  handles: ReturnType<typeof handleTable>,
) {
  let latest = new DataView(memory.buffer);
  /** Growing the memory empties older views. */
  function view(): DataView {
    if (latest.buffer !== memory.buffer) latest = new DataView(memory.buffer);
    return latest;
  }
  const shapeOf = (name: string) => shapes[name] as Shape;
  const getWord = (at: number) => view().getUint32(at, true);
  const setWord = (at: number, word: number) => view().setUint32(at, word, true);

  /** With a NUL after them. */
  function copied(bytes: Uint8Array): number {
    const address = allocate(bytes.length + 1);
    new Uint8Array(memory.buffer).set(bytes, address);
    return address;
  }

  /** Stored data gets here too, so what C's types cannot hold is refused, by its `name`. */
  function write(type: string, at: number, value: unknown, name: string): unknown {
    const shape = shapeOf(type);
    const refuse = () => {
      throw new TypeError(`${name} cannot be ${JSON.stringify(value)}`);
    };
    switch (shape.kind) {
      case 'boolean':
        return typeof value === 'boolean' ? view().setUint8(at, Number(value)) : refuse();
      case 'integer':
        if (typeof value !== 'number') return refuse();
        view()[`set${shape.type}`](at, value * shape.scale, true);
        return read(type, at) === value || refuse();
      case 'double':
        return typeof value === 'number' ? view().setFloat64(at, value, true) : refuse();
      case 'word':
        if (!Object.hasOwn(shape.words, value as string)) return refuse();
        return setWord(at, shape.words[value as string] as number);
      case 'string':
        return typeof value === 'string' ? setWord(at, copied(encoder.encode(value))) : refuse();
      case 'bytes':
        if (!(value instanceof Uint8Array)) return refuse();
        setWord(at + COUNT_AT, value.length);
        return setWord(at, copied(value));
      case 'list': {
        if (!Array.isArray(value)) return refuse();
        const { size } = shapeOf(shape.of);
        const first = allocate(value.length * size);
        for (const [i, item] of value.entries()) write(shape.of, first + i * size, item, name);
        setWord(at + COUNT_AT, value.length);
        return setWord(at, first);
      }
      case 'optional':
        if (value === undefined || value === null) return undefined;
        if (shape.valueAt) view().setUint8(at, 1);
        return write(shape.of, at + (shape.valueAt ?? 0), value, name);
      case 'struct':
        if (typeof value !== 'object' || value === null) return refuse();
        for (const [key, offset, of] of shape.members) {
          const member: unknown = key ? Reflect.get(value, key) : value;
          if (member !== undefined || !shape.missingIsZero)
            write(of, at + offset, member, key || name);
        }
        return undefined;
      case 'handle':
        return setWord(at, handles.addressOf(shape.name, value, name));
    }
  }

  function read(type: string, at: number): unknown {
    const shape = shapeOf(type);
    switch (shape.kind) {
      case 'boolean':
        return view().getUint8(at) !== 0;
      case 'integer':
        return view()[`get${shape.type}`](at, true) / shape.scale;
      case 'double': {
        const value = view().getFloat64(at, true);
        if (!shape.scale) return value;
        // Halves go away from zero, as in the core's reports, and adding 0 does away with -0.
        return (Math.sign(value) * Math.round(Math.abs(value) * shape.scale)) / shape.scale + 0;
      }
      case 'word': {
        const code = getWord(at);
        for (const word in shape.words) if (shape.words[word] === code) return word;
        throw new Error(`the core gave ${code}, which is no ${type}`);
      }
      case 'string':
        return getWord(at) === 0 ? '' : textAt(memory, getWord(at));
      case 'bytes':
        return new Uint8Array(memory.buffer, getWord(at), getWord(at + COUNT_AT)).slice();
      case 'list': {
        const [first, length] = [getWord(at), getWord(at + COUNT_AT)];
        const { size } = shapeOf(shape.of);
        return Array.from({ length }, (_, i) => read(shape.of, first + i * size));
      }
      case 'optional': {
        const present = shape.valueAt ? view().getUint8(at) : getWord(at);
        return present ? read(shape.of, at + (shape.valueAt ?? 0)) : shape.none;
      }
      case 'struct': {
        const struct: Record<string, unknown> = {};
        for (const [key, offset, of] of shape.members) {
          const value = read(of, at + offset);
          if (!key) Object.assign(struct, value);
          else if (value !== undefined) struct[key] = value;
        }
        return struct;
      }
      case 'handle':
        return handles.adopt(shape.name, getWord(at));
    }
  }

  return { read, write };
}
