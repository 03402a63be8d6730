// A value that lives outside any component, and the hook that follows it.
import { useLayoutEffect, useReducer } from 'preact/hooks';

export interface Observable<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

export function observable<T>(initial: T): Observable<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useObserved<T>(source: Observable<T>): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = source.get();
  useLayoutEffect(() => {
    if (source.get() !== value) redraw();
    return source.subscribe(redraw);
  }, [source, value]);
  return value;
}
