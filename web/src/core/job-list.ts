// Every feature's jobs, which only the worker loads; the page knows them by their types.
import * as coach from '../coach/jobs';
import * as mistakes from '../mistakes/jobs';
import * as play from '../play/jobs';
import * as puzzles from '../puzzles/jobs';
import * as review from '../review/jobs';
import * as study from '../study/jobs';
import type { AnyJob } from './job';

type Folders = Record<string, Record<string, AnyJob>>;

export const JOBS = { coach, mistakes, play, puzzles, review, study } satisfies Folders;

type Jobs = typeof JOBS;
type IfSame<A, B, Then> = [A, B] extends [B, A] ? Then : never;

/** `folder.export`, for the job whose type is J. */
export type NameOf<J extends AnyJob> = {
  [F in keyof Jobs]: {
    [E in keyof Jobs[F] & string]: IfSame<Jobs[F][E], J, `${F}.${E}`>;
  }[keyof Jobs[F] & string];
}[keyof Jobs];
