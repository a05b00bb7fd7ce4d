// The first script of every page under test. It posts whatever goes wrong back to where it came from.
{
  const { src } = document.currentScript;
  const report = (text) => navigator.sendBeacon(src, `${location.pathname}: ${text}`);
  const unloaded = ({ target }) => `Cannot load ${target.src ?? target.href}`;
  addEventListener("error", (event) => report(event.message ?? unloaded(event)), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) => report(`${event.violatedDirective} ${event.blockedURI}`));
  console.error = (...parts) => report(parts.join(" "));
}
