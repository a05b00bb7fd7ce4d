// A classic script in the page's head, so that the chosen look is there at the first paint.
try {
  const { theme, fourColours } = JSON.parse(localStorage.getItem("settings") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, fourColours });
} catch {
  // Storage is blocked or damaged: the defaults stand.
}
