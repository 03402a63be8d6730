// State that belongs to one turn.
import { useState } from 'preact/hooks';
import type { Table } from './table';

/** Like useState, but null again as soon as a move is played or taken back. */
export function useTurnState<T>({ play }: Table): [T | null, (value: T | null) => void] {
  const [state, setState] = useState<{ play: unknown; value: T | null } | null>(null);
  return [state?.play === play ? state.value : null, (value) => setState({ play, value })];
}
