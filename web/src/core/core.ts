// Calls into the C core, as boundary/ describes them. The page and its worker each have an instance.
import type { CoachCalls } from './boundary/coach';
import type { ComputerCalls } from './boundary/computer';
import type { DrillCalls } from './boundary/drill';
import type { EngineCalls } from './boundary/engine';
import type { GameCalls } from './boundary/game';
import type { LessonCalls } from './boundary/lessons';
import type { MistakeCalls } from './boundary/mistakes';
import type { PlayCalls } from './boundary/play';
import type { PuzzleCalls } from './boundary/puzzles';
import type { RatingCalls } from './boundary/rating';
import type { RecordCalls } from './boundary/records';
import type { ReviewCalls } from './boundary/review';
import type { StudyCalls } from './boundary/study';
import { handleTable } from './handles';
import type { Frame, Layout } from './layout';
import { marshaller, textAt } from './memory';

type Core = CoachCalls &
  ComputerCalls &
  DrillCalls &
  EngineCalls &
  GameCalls &
  LessonCalls &
  MistakeCalls &
  PlayCalls &
  PuzzleCalls &
  RatingCalls &
  RecordCalls &
  ReviewCalls &
  StudyCalls;

/** The rest are written by tools/boundary/write-c.mjs: one for each call and kind of handle. */
type Exports = Record<string, (address: number) => void> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reply_allocate(size: number): number;
  reply_cause(): number;
  reply_end(): void;
  layout_text(): number;
  layout_number(index: number): number;
};

/** Has its calls once instantiateCore is done. A call that fails throws an Error with the cause. */
export const core = {} as Core;

/** The layout's text has a # wherever the compiler knows the number. */
function layoutOf({ memory, layout_text, layout_number }: Exports): Layout {
  let index = 0;
  return JSON.parse(textAt(memory, layout_text()).replace(/#/g, () => `${layout_number(index++)}`));
}

function bindCalls(wasm: Exports): void {
  function allocate(size: number): number {
    const address = wasm.reply_allocate(size) >>> 0;
    if (address === 0) throw new Error('out of memory');
    return address;
  }

  const { shapes, calls } = layoutOf(wasm);
  const handles = handleTable((kind, address) => wasm[`free_${kind}`]?.(address));
  const { read, write } = marshaller(wasm.memory, allocate, shapes, handles);

  function call(name: string, { size, parameters, answer }: Frame, values: unknown[]): unknown {
    try {
      const frame = allocate(size);
      for (const [i, [parameter, offset, shape]] of parameters.entries())
        write(shape, frame + offset, values[i], parameter);
      wasm[name]?.(frame);
      if (wasm.reply_cause()) throw new Error(textAt(wasm.memory, wasm.reply_cause()));
      return answer && read(answer[2], frame + answer[1]);
    } finally {
      wasm.reply_end();
    }
  }

  for (const [name, frame] of Object.entries(calls))
    Reflect.set(core, name, (...values: unknown[]) => call(name, frame, values));
}

export async function instantiateCore(module: WebAssembly.Module): Promise<void> {
  // The C library names a few system calls for stdio. The core makes none.
  const system = new Proxy(
    {},
    {
      get: (_, name) => () => {
        throw new Error(`the core made the system call ${String(name)}`);
      },
    },
  );
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  const wasm = instance.exports as Exports;
  wasm._initialize();
  bindCalls(wasm);
}
