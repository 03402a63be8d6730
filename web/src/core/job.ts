// Jobs, and the messages about them that pass between the page and its worker.
import type { Engines, WAITING } from './engines';

/**
 * Work for the worker: a generator exported from a feature's jobs.ts. It can be cancelled wherever
 * it yields, which disposes of what it is `using`, and any value that it yields reaches the
 * page as progress.
 */
export type Job<Input, Progress, Result> = (
  input: Input,
  engines: Engines,
) => Steps<Result, Progress>;

export type Steps<Result, Progress = never> = Generator<
  Progress | typeof WAITING | undefined,
  Result
>;

export type AnyJob = Job<never, unknown, unknown>;

export type Request =
  | {
      kind: 'start';
      module: WebAssembly.Module;
      network: Uint8Array;
      largeNetworkUrl: string;
      seed: number;
    }
  | { kind: 'run'; id: number; name: string; input: unknown }
  | { kind: 'cancel'; id: number };

export type Report =
  { kind: 'progress' | 'result'; id: number; value: unknown } | { kind: 'failure'; cause: string };
