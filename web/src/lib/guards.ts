// Type guards that combine, for data from outside the page: storage, links, the network.

export type Guard<T> = (value: unknown) => value is T;

export const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
export const isString = (value: unknown): value is string => typeof value === 'string';
export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export function integer(least: number, most: number): Guard<number> {
  return (value): value is number =>
    isNumber(value) && Number.isInteger(value) && value >= least && value <= most;
}

export function oneOf<const T>(choices: readonly T[]): Guard<T> {
  return (value): value is T => choices.includes(value as T);
}

export function nullable<T>(guard: Guard<T>): Guard<T | null> {
  return (value): value is T | null => value === null || guard(value);
}

export function optional<T>(guard: Guard<T>): Guard<T | undefined> {
  return (value): value is T | undefined => value === undefined || guard(value);
}

export function listOf<T>(guard: Guard<T>): Guard<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(guard);
}

/** A list with these columns. Further ones are let through, so a later release can add some. */
export function tuple<T extends unknown[]>(columns: Guard<unknown>[]): Guard<T> {
  return (value): value is T =>
    Array.isArray(value) && columns.every((accepts, i) => accepts(value[i]));
}

export function mapOf<T>(guard: Guard<T>): Guard<Record<string, T>> {
  return (value): value is Record<string, T> =>
    typeof value === 'object' && value !== null && Object.values(value).every(guard);
}

export type Fields<T> = { [K in keyof T]-?: Guard<T[K]> };

/** An object with these fields. Others are let through, so a later release can add some. */
export function shape<T>(fields: Fields<T>): Guard<T> {
  return (value): value is T =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries<Guard<unknown>>(fields).every(([name, guard]) =>
      guard((value as Record<string, unknown>)[name]),
    );
}
