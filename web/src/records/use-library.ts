// The library's list and its verdicts as component state, following this tab and the others.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../game/archived';
import { useFiling } from '../online/summaries';
import { type Verdict, verdicts } from './analyses';
import { type Item, listItems } from './catalogue';
import { records } from './opened';

/** However many changes come during one reading, just one more follows it. */
function rereader<T>(read: () => Promise<T>, show: (value: T) => void): () => Promise<void> {
  let wanted = 0;
  return async () => {
    if (++wanted > 1) return;
    while (wanted > 0) {
      const served = wanted;
      show(await read());
      wanted -= served;
    }
  };
}

export function useFollowed<T>(
  read: () => Promise<T>,
  archives: { watch(changed: () => void): () => void }[],
) {
  const [value, setValue] = useState<T>();
  const reread = useMemo(() => rereader(read, setValue), []);
  useEffect(() => {
    void reread();
    const stops = archives.map((archive) => archive.watch(reread));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return [value, reread] as const;
}

/** Undefined until they have been read. */
export function useItems(): Item[] | undefined {
  const [items, reread] = useFollowed(listItems, [games, records]);
  useFiling(reread);
  return items;
}

export function useVerdicts(): Map<string, Verdict> | undefined {
  return useFollowed(() => verdicts.all(), [verdicts])[0];
}
