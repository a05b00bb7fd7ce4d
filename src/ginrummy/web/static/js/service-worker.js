// Shows notifications, and a page of our own when there is no signal. It keeps no files, so it can serve no old one.
{
  /** @typedef {{url: string, focus(): Promise<unknown>, navigate(url: string): Promise<unknown>}} Tab */
  /**
   * The types that the pages are checked with leave out a worker's own. The server puts `given` before this script.
   * @typedef {object} Scope
   * @property {{offlinePage: string, icon: string}} given
   * @property {ServiceWorkerRegistration} registration
   * @property {{claim(): Promise<void>, matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<Tab | null>}} clients
   * @property {() => Promise<void>} skipWaiting
   * @property {(type: string, listener: (event: any) => void) => void} addEventListener
   */
  const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
  const { given, registration, clients } = worker;

  /** A browser that knows such routes need not wake this worker for a move. @param {{addRoutes?(routes: object[]): Promise<void>}} event */
  const stepAside = async (event) =>
    event.addRoutes?.(
      ["cors", "no-cors", "same-origin"].map((requestMode) => ({ condition: { requestMode }, source: "network" })),
    );

  /** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
  const pageFor = async ({ request, preloadResponse }) => {
    try {
      return (await preloadResponse) ?? (await fetch(request));
    } catch {
      return new Response(given.offlinePage, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } });
    }
  };

  /** A later notice about the same match takes the place of an earlier one. @param {Record<string, string>} notice */
  const show = ({ title, body, path, language }) => {
    const options = { body, lang: language, icon: given.icon, tag: path, renotify: true, data: path };
    return registration.showNotification(title, options);
  };

  /** @param {string} path */
  const goTo = async (path) => {
    const isThere = (/** @type {Tab} */ tab) => new URL(tab.url).pathname === path;
    const known = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find(isThere);
    if (known) return known.focus();
    // A home-screen copy has one window, which may only be brought forward.
    const opened = await clients.openWindow(path);
    if (opened?.url.startsWith("http") && !isThere(opened)) await opened.navigate(path);
  };

  /** @param {{oldSubscription?: PushSubscription, newSubscription?: PushSubscription}} event */
  const renew = async ({ oldSubscription, newSubscription }) => {
    const renewed =
      newSubscription ?? (oldSubscription && (await registration.pushManager.subscribe(oldSubscription.options)));
    if (renewed)
      await fetch(`/api/me/push-subscriptions${location.search}`, { method: "POST", body: JSON.stringify(renewed) });
  };

  worker.addEventListener("install", (event) =>
    event.waitUntil(Promise.allSettled([stepAside(event), worker.skipWaiting()])),
  );
  // With preloading, a page is asked for while this worker is still waking.
  worker.addEventListener("activate", (event) =>
    event.waitUntil(Promise.allSettled([registration.navigationPreload.enable(), clients.claim()])),
  );
  // The API is left alone, since a request made again from here would no longer show which site it came from.
  worker.addEventListener("fetch", (event) => {
    const { mode, url } = event.request;
    if (mode === "navigate" && !new URL(url).pathname.startsWith("/api/")) event.respondWith(pageFor(event));
  });
  worker.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(goTo(event.notification.data));
  });
  worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
}
