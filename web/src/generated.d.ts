// Types of the modules that tools/generated-modules.mjs writes at build time.

declare module 'nefes:features' {
  const features: readonly import('./app/features').Feature[];
  export default features;
}

declare module 'nefes:strings' {
  const areas: Record<string, () => Promise<import('./lib/strings').Area>>;
  export default areas;
}

declare module 'nefes:assets' {
  const assets: Record<'earlyWasm' | 'wasm' | 'worker' | 'network' | 'largeNetwork', string> & {
    networkBytes: number;
  };
  export default assets;
}

declare module 'nefes:puzzles' {
  /** A line for each puzzle: its id, motif and rating. */
  export const index: string;
  /** Lines of puzzles.txt, by their first digit. */
  export const packs: Record<string, () => Promise<{ default: string }>>;
}
