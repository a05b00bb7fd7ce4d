// Marks a browser that is too old for the site, which then shows one sentence and does nothing else.
// Nested style rules came with Safari 16.5, Chrome 112 and Firefox 117: the floor itself. Old syntax only in this file.
if (
  !(
    "CSS" in window &&
    "AbortSignal" in window &&
    CSS.supports("selector(&)") &&
    "cssRules" in CSSStyleRule.prototype &&
    "timeout" in AbortSignal &&
    "toSorted" in Array.prototype
  )
) {
  document.documentElement.setAttribute("data-too-old", "");
}
