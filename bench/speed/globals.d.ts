/** In Chromium, once chromium.mjs has added the bundle of page.ts. */
declare const bench: typeof import('./page');

/** The part of the package that gtp.mjs uses. */
declare module '@sabaki/gtp' {
  export class Controller {
    constructor(program: string, args: string[]);
    process: import('node:child_process').ChildProcessWithoutNullStreams;
    start(): void;
    stop(): Promise<void>;
    sendCommand(command: object): Promise<{ error: boolean; content: string }>;
  }
  export const Command: { fromString(line: string): object };
}
