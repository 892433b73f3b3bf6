// The service worker. The build puts Workbox above this, with the site's FILES and its folder of PICTURES.
//
// A version installs only if every file matches its hash, and then waits until a page asks for it.
// Only the pictures may be lacking, as the game plays without them.
// A browser may clear any of the files later, so what is kept is counted before it is relied on.

const { PrecacheController, PrecacheRoute } = workbox.precaching;

const precache = new PrecacheController({
  plugins: [
    {
      // The page has just downloaded most of the files, so ask the host only whether they changed.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      // A script kept under the wrong type would stay broken after the host was put right.
      cacheWillUpdate: async ({ request, response }) => {
        const isScript = /\.m?js$/.test(new URL(request.url).pathname);
        const fits = !isScript || /(java|ecma)script/i.test(response.headers.get("Content-Type"));
        return response.ok && fits ? response : null;
      },
      // Given an answer for a picture, Workbox goes on installing. `restock` tries for it again.
      handlerDidError: async ({ request }) => (isPicture(request) ? new Response(null, { status: 404 }) : undefined),
      // The host may no longer have this version's lost files, so the visit begins again as a first.
      cachedResponseWillBeUsed: async ({ event: { request }, cachedResponse }) => {
        if (request?.mode !== "navigate" || (await canPlay()) || !(await hostAnswers())) return cachedResponse;
        await registration.unregister();
        return Response.redirect(request.url);
      },
    },
  ],
});

const hostAnswers = () => fetch("index.html", { method: "HEAD", cache: "no-store" }).then(({ ok }) => ok, () => false);

/** Asks for each by name, as listing the whole cache would hold up every start. */
async function lostFiles(files = FILES) {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = await Promise.all(files.map(({ url }) => cache.keys(precache.getCacheKeyForURL(url), { ignoreVary: true })));
  return files.filter((_, nth) => !kept[nth].length);
}

const isPicture = ({ url }) => new URL(url, location).href.startsWith(new URL(PICTURES, location).href);
const canPlay = async () => !(await lostFiles(FILES.filter((file) => !isPicture(file)))).length;

/** Fetches what is lost, and tells the page whether it can now do without a network. */
async function restock(event) {
  const fetchAndKeep = ({ url, integrity }) => {
    const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
    return precache.strategy.handleAll({ event, request: new Request(url), params });
  };
  await Promise.allSettled((await lostFiles()).flatMap(fetchAndKeep));
  event.source.postMessage({ whole: (await lostFiles()).length === 0 });
}

precache.precache(FILES);
workbox.routing.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "restock") event.waitUntil(restock(event));
});
