// The chosen look, before the first paint. The server has set it already for a player whose settings it holds.
try {
  const saved = JSON.parse(localStorage.getItem("settings") ?? "{}");
  const { dataset } = document.documentElement;
  dataset.theme ??= saved.theme;
  dataset.felt ??= saved.felt;
  dataset.fourColours ??= saved.four_colours;
} catch {
  // Storage is blocked or damaged: the defaults stand.
}
