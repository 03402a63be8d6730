// A part of a screen that is fetched, with its words, only when it is first shown.
import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadCore } from '../core/load';
import { observable, useObserved } from './observable';
import { loadAreas } from './strings';

/** It shows nothing until it arrives. If it does not, the screen goes without it. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  areas: readonly string[] = [],
): FunctionComponent<Props> {
  const loaded = observable<ComponentType<Props> | null>(null);
  return function Lazy(props) {
    const Part = useObserved(loaded);
    useEffect(() => {
      Promise.all([load(), loadAreas(areas), loadCore()]).then(
        ([module]) => loaded.set(module.default),
        () => {},
      );
    }, []);
    return Part && <Part {...props} />;
  };
}
