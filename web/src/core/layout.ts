// How values lie in the core's memory. The core itself tells, with its compiler's sizes and offsets.

/** `of` and a member's last part name other shapes. */
export type Shape = { size: number } & (
  | { kind: 'boolean' | 'string' | 'bytes' }
  | { kind: 'integer'; type: 'Int16' | 'Int32' | 'Uint32'; scale: number }
  /** Rounded to multiples of 1 / `scale`, if it has one. */
  | { kind: 'double'; scale?: number }
  | { kind: 'word'; words: Record<string, number> }
  | { kind: 'list'; of: string }
  /** With no `valueAt`, zero stands for none; otherwise a flag comes first. */
  | { kind: 'optional'; of: string; none?: null; valueAt?: number }
  | { kind: 'struct'; members: Member[]; missingIsZero?: true }
  | { kind: 'handle'; name: string }
);

/** One without a name is an interface that this one extends. */
export type Member = [name: string, offset: number, shape: string];

/** A call's arguments and its answer share one frame. */
export interface Frame {
  size: number;
  parameters: Member[];
  answer?: Member;
}

export interface Layout {
  shapes: Record<string, Shape>;
  calls: Record<string, Frame>;
}
