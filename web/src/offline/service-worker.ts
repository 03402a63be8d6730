// The service worker: keeps one whole release of the page for when the network is away.
//
// Releases cannot mix, because index.html names every other file by its content. So a visit takes
// index.html from the network if it can, and any cache may answer for an asset. A new worker never
// skips its wait, so the files of a release stay until the last tab that may need them has closed.

/** Filled in by tools/installable.mjs. */
declare const RELEASE: {
  version: string;
  entry: string;
  onDemand: string[];
  checksums: Record<string, string>;
};

// The little that is used of TypeScript's WebWorker library, which cannot be loaded beside DOM.
interface LifeEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

/** How long a visit waits for a doubtful connection before it opens the kept release. */
const PATIENCE_MS = 2000;

const ROOT = worker.registration.scope;
/** One host may serve the page under several paths. */
const FAMILY = `nefes ${ROOT} `;
const CACHE = FAMILY + RELEASE.version;

const releasesKept = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** From the latest release that has it. */
async function kept(url: string): Promise<Response | undefined> {
  for (const cacheName of (await releasesKept()).reverse()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function keepFile(cache: Cache, path: string, checksum: string): Promise<void> {
  const url = ROOT + path;
  const hashed = path.startsWith('assets/');
  // The checksum refuses a half-uploaded file, and a host's error page sent as a success.
  const options = {
    integrity: `sha256-${checksum}`,
    cache: hashed ? 'default' : 'reload',
  } as const;
  await cache.put(url, (hashed && (await kept(url))) || (await fetch(url, options)));
}

/** index.html goes in last, so a cache that has it is complete. */
async function keepRelease(): Promise<void> {
  const index = await fetch(ROOT, { cache: 'reload' });
  // Some hosts add to HTML, so it has no checksum.
  const html = await index.text();
  if (!html.includes(RELEASE.entry)) throw new Error('index.html belongs to another release');
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(RELEASE.checksums).map(async ([path, checksum]) => {
      if (!RELEASE.onDemand.includes(path) || (await kept(ROOT + path)))
        await keepFile(cache, path, checksum);
    }),
  );
  // The site's own logo and colours.
  await cache.addAll([...new Set(html.match(/assets\/site-[\w.]+/g))]);
  await cache.put(ROOT, new Response(html, { headers: index.headers }));
}

async function takeOver(): Promise<void> {
  for (const name of await releasesKept()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const usable = fresh.then(
    (response) => (response.status < 400 ? response : undefined),
    () => undefined,
  );
  const impatient = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([usable, impatient])) ?? (await kept(ROOT)) ?? fresh;
}

async function openAsset(request: Request, path: string): Promise<Response> {
  const checksum = RELEASE.onDemand.includes(path) && RELEASE.checksums[path];
  // With no room to keep it, it is still fetched.
  if (checksum && !(await kept(ROOT + path)))
    await keepFile(await caches.open(CACHE), path, checksum).catch(() => {});
  return (await kept(ROOT + path)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

// Anything else, such as config.json, goes to the network untouched.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url = ''] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length);
  if (request.mode === 'navigate' && ['', 'index.html'].includes(path))
    event.respondWith(openPage(request));
  else if (path.startsWith('assets/')) event.respondWith(openAsset(request, path));
});

export {};
