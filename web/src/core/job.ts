// Jobs, and the messages about them that pass between the page and its worker.
import type { EngineHandle } from './boundary/engine';

/**
 * Work for the worker: a generator exported from a feature's jobs.ts. It can be cancelled wherever
 * it yields, which disposes of what it is `using`, and any value that it yields reaches the
 * page as progress.
 */
export type Job<Input, Progress, Result> = (
  input: Input,
  engine: EngineHandle,
) => Generator<Progress | undefined, Result>;

export type AnyJob = Job<never, unknown, unknown>;

export type Request =
  | { kind: 'start'; module: WebAssembly.Module; network: Uint8Array; seed: number }
  | { kind: 'run'; id: number; name: string; input: unknown }
  | { kind: 'cancel'; id: number };

export type Report =
  { kind: 'progress' | 'result'; id: number; value: unknown } | { kind: 'failure'; cause: string };
