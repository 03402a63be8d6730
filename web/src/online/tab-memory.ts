// Words that belong to one tab, and last through a reload. Where storage is forbidden they do not.

export function recall(name: string): string | null {
  try {
    return sessionStorage.getItem(`nefes.${name}`);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(name: string, word: string | null): void {
  try {
    if (word === null) sessionStorage.removeItem(`nefes.${name}`);
    else sessionStorage.setItem(`nefes.${name}`, word);
  } catch {
    // The tab then forgets it at a reload.
  }
}
