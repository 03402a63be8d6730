// What the host says about online play. Its last answer is kept for when it cannot be asked.
import { useEffect } from 'preact/hooks';
import { isBoolean, isString, nullable, optional, shape } from '../lib/guards';
import { observable, useObserved } from '../lib/observable';
import { stored } from '../lib/storage';

interface Config {
  online: boolean;
  quickPlay?: boolean;
  invitationBase?: string | null;
}

const isConfig = shape<Config>({
  online: isBoolean,
  quickPlay: optional(isBoolean),
  invitationBase: optional(nullable(isString)),
});
const config = stored('online.config', { version: 1, accepts: nullable(isConfig) }, null);

export const deviceOnline = observable(navigator.onLine);
for (const event of ['online', 'offline'])
  addEventListener(event, () => deviceOnline.set(navigator.onLine));

let asked = false;

async function refresh(): Promise<void> {
  asked = true;
  const answer: unknown = await fetch('config.json', { cache: 'no-store' })
    .then((response) => response.json())
    .catch(() => null);
  if (isConfig(answer)) config.set(answer);
  else asked = false;
}

/** Null until the host has answered once. */
export function useConfig(): Config | null {
  const reachable = useObserved(deviceOnline);
  useEffect(() => {
    if (reachable && !asked) void refresh();
  }, [reachable]);
  return useObserved(config);
}
