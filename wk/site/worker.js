// The service worker. The build puts Workbox and FILES, the site's files, above this.
//
// A version installs only if every file matches its hash, and then waits until a page asks for it.

const { addPlugins, precacheAndRoute } = workbox.precaching;

addPlugins([
  {
    // The page has just downloaded most of the files, so ask the host only whether they changed.
    requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
    // A script kept under the wrong type would stay broken after the host was put right.
    cacheWillUpdate: async ({ request, response }) => {
      const isScript = /\.m?js$/.test(new URL(request.url).pathname);
      const fits = !isScript || /(java|ecma)script/i.test(response.headers.get("Content-Type"));
      return response.ok && fits ? response : null;
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./], cleanURLs: false });

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
