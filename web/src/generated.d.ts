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
  const assets: Record<'earlyWasm' | 'wasm' | 'worker' | 'network', string> & {
    networkBytes: number;
  };
  export default assets;
}
