// Where browsers allow a service worker, the console reloads with no network: the page comes from
// the browser's own cache, in which the console has put it. Nothing else is touched.

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || !/\/judge\/?$/.test(new URL(request.url).pathname)) return;
  event.respondWith(fetch(request).catch(() => fetch(request.url, { cache: "force-cache" })));
});
