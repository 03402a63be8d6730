// A value that may have to be waited for, as component state.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

export const PENDING = Symbol();

/** Asks again whenever `inputs` change. An answer that is no promise is given without a wait. */
export function useFetched<T>(
  ask: () => T | Promise<T>,
  inputs: readonly unknown[],
): T | typeof PENDING {
  const asked = useMemo(ask, inputs);
  const [answer, setAnswer] = useState<{ asked: unknown; give: () => T }>();
  useLayoutEffect(() => {
    let wanted = true;
    const hear = (give: () => T) => wanted && setAnswer({ asked, give });
    if (asked instanceof Promise)
      asked.then(
        (value) => hear(() => value),
        // Thrown while drawing, a failure reaches the screen's error boundary.
        (error) =>
          hear(() => {
            throw error;
          }),
      );
    return () => {
      wanted = false;
    };
  }, [asked]);
  if (!(asked instanceof Promise)) return asked;
  return answer?.asked === asked ? answer.give() : PENDING;
}
