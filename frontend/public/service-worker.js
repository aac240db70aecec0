// Shows the offline page when the site cannot be reached. It keeps nothing else, so it can never serve a stale client.
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || new URL(url).pathname.startsWith('/api/')) return;
  event.respondWith(
    fetch(event.request).catch(async () => (await caches.match('/offline')) ?? Response.error()),
  );
});
