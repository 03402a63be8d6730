// What the descriptions in this folder are made of, besides boolean, string, Uint8Array and number
// (a double). tools/boundary/describe.mjs gives each its type in C.

export type Int = number;
export type Unsigned = number;

/** Row × size + column, from the top left; or PASS. */
export type Point = number;

/** A multiple of 0.5, which C holds doubled, in an int. */
export type Halves = number;

/** Doubles that are rounded as they leave C. */
export type Tenths = number;
export type Hundredths = number;

/** Something that lives in the core until it is disposed of (`using`), or else collected. */
export interface Handle<Kind extends string> extends Disposable {
  readonly kind: Kind;
}
