// Features above the floor that the client may use, because it works as well without them.

/**
 * A feature stands for those under it too. With `file`, only a file of that name may use it.
 * @type {{features: string[], reason: string, file?: string}[]}
 */
export const ENHANCEMENTS = [
  { features: ["html.elements.link.rel.modulepreload"], reason: "Without it, modules load a little later." },
  {
    features: ["html.elements.link.rel.icon", "html.elements.link.rel.manifest", "html.elements.meta.name.theme-color"],
    reason: "They dress the browser's own tab or the home screen.",
  },
  {
    features: [
      "api.Element.touchmove_event",
      "css.properties.-webkit-tap-highlight-color",
      "css.properties.-webkit-touch-callout",
      "css.properties.text-size-adjust",
      "html.elements.meta.name.viewport",
      "html.global_attributes.autocapitalize",
      "html.global_attributes.autocorrect",
    ],
    reason: "They govern what only phones and tablets do.",
  },
  {
    features: ["css.properties.cursor", "css.properties.resize"],
    reason: "Only iOS lacks them, where there is no cursor and no handle to drag.",
  },
  {
    features: ["api.Notification"],
    file: "push.js",
    reason: "It is tested for. An iPhone or iPad has it only in a home-screen copy, and the page says so.",
  },
  { features: ["api.Navigator.share"], file: "sharing.js", reason: "It is tested for, and the clipboard stands in." },
];
