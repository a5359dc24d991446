// The service worker's part in notifications. The generated worker imports it.
/* global self, URL */

self.addEventListener('push', (event) => {
  let notice = {};
  try {
    notice = event.data.json() ?? {};
  } catch {
    // A browser ends a subscription whose pushes show nothing, so this one shows the name alone.
  }
  const { title = 'Blokaz', body, tag, lang, dir, path = '/' } = notice;
  const options = {
    body,
    tag,
    lang,
    dir,
    renotify: Boolean(tag),
    icon: '/icon-192.png',
    data: { path },
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** A tab that shows another screen is left alone: it may have a game on a clock. */
async function openScreen(path) {
  const url = new URL(self.location.origin);
  url.pathname = path;
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find((each) => each.url === url.href);
  await (tab ? tab.focus() : self.clients.openWindow(url.href));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openScreen(event.notification.data.path));
});
