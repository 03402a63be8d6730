// A job's result as component state.
import { useLayoutEffect, useState } from 'preact/hooks';
import { type InputOf, type ResultOf, runJob } from './engine';
import type { AnyJob } from './job';
import type { NameOf } from './job-list';

/**
 * Runs the job whenever the content of `input` changes, cancelling the run before; null runs
 * nothing. Gives undefined until there is a result for this very input.
 */
export function useJob<J extends AnyJob>(
  name: NameOf<J>,
  input: InputOf<J> | null,
): ResultOf<J> | undefined {
  const key = JSON.stringify(input);
  const [done, setDone] = useState<{ key: string; result: ResultOf<J> } | null>(null);
  useLayoutEffect(() => {
    if (input === null) return undefined;
    const cancel = runJob<J>(name, input, { onResult: (result) => setDone({ key, result }) });
    return () => {
      cancel();
      setDone(null);
    };
  }, [name, key]);
  return done?.key === key ? done.result : undefined;
}
