// Run in the page: how well each piece of text stands out, in the colours that this browser computed.

/**
 * Reads the open dialog, or else the whole page. Gradients are left out, as each lies on a plain colour.
 * @param {string} theme
 */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function contrasts(theme) {
  document.documentElement.dataset.theme = theme;
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

  const scope = document.querySelector("dialog[open]") ?? document.body;

  /** Of colours painted one over another. */
  function luminance(colours) {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  const layers = (node) => [
    ...(node === scope ? [] : layers(node.parentElement)),
    getComputedStyle(node).backgroundColor,
  ];

  /** Anything may lie behind, so text must stand out over both black and white. */
  function contrast(node) {
    const ratios = ["black", "white"].map((behind) => {
      const ground = [behind, ...layers(node)];
      const pair = [luminance(ground), luminance([...ground, getComputedStyle(node).color])];
      return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    });
    return Math.min(...ratios);
  }

  const hasText = (node) =>
    node.matches("textarea, select") ||
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  const texts = [...scope.querySelectorAll("*")]
    .filter((node) => hasText(node) && node.getClientRects().length)
    .filter((node) => !node.closest(".unseen, svg, option, :disabled, [aria-disabled=true]"))
    .map((node) => [
      `#${node.closest("[id]")?.id ?? ""} ${node.localName}: ${node.textContent.trim()}`,
      contrast(node),
    ]);
  return { texts, brightness: luminance(["gray", getComputedStyle(scope).backgroundColor]) };
}
