// One rule for every page: a press counts only on a control that was there, at rest, long enough to be seen.
//
// A control is new when it appears, moves, is uncovered by a dialog, or a `data-means` on it or around it changes.
// A press that does not count has its default prevented, and its click goes nowhere. This is a classic script in the
// head, so that it is in force before a page can be seen: the second half of a double tap may land on the next page.
{
  const CONTROLS = "a[href], button, input, label, select, summary, dialog";
  // Most controls are out of sight, and measuring them all would cost a slow phone its frame.
  const PUT_AWAY = "dialog:not([open]), dialog:not([open]) *, [hidden], [inert]";
  const BRINGING_UP = ["data-means", "hidden", "open"];
  const TEXT_FIELDS = "textarea, input:not([type]), input[type=number]";
  const SEEN_MS = 350;
  // Presses this close together are one flurry, in which a control that the player has not yet used takes longer to see.
  const FLURRY_GAP_MS = 650;
  const SEEN_IN_A_FLURRY_MS = 1300;
  const PRESS_TO_CLICK_MS = 1000;
  const MOST_LAG_MS = 250;
  const SURVEY_AFTER_MS = 150;
  const PRESS_TO_NEXT_PAGE_MS = 10_000;
  const root = document.documentElement;

  /** @type {Map<Element, {state: string, since: number}>} Those in reach. */
  let controls = new Map();
  /** @type {number | null} When the page changed, if it has not been surveyed since. */
  let changedAt = null;
  let surveyTimer = 0;
  let press = { time: -Infinity, isInFlurry: false };
  let lastCounted = -Infinity;

  root.dataset.input = "unknown";
  try {
    const [moment, input] = JSON.parse(sessionStorage.getItem("press") ?? "");
    press.time = Math.min(moment - Date.now(), 0) + performance.now();
    root.dataset.input = input;
  } catch {
    // No press led here, or storage is blocked.
  }
  let isFirstSight = press.time < -PRESS_TO_NEXT_PAGE_MS;

  /** Where it is laid out, which a hover's flourish does not change, and what it means. @param {HTMLElement} control */
  const stateOf = (control) => {
    if (!control.offsetWidth) return "away";
    let [x, y] = [0, 0];
    for (let box = /** @type {Element | null} */ (control); box instanceof HTMLElement; box = box.offsetParent) {
      [x, y] = [x + box.offsetLeft, y + box.offsetTop];
    }
    return `${[control.dataset.means, x, y, control.parentElement?.closest("[data-means]")?.getAttribute("data-means")]}`;
  };

  const survey = () => {
    const [before, since] = [controls, isFirstSight ? -Infinity : (changedAt ?? performance.now())];
    const inReach = document.querySelector("dialog[open]") ?? root;
    [controls, changedAt] = [new Map(), null];
    clearTimeout(surveyTimer);
    for (const control of document.querySelectorAll(`:is(${CONTROLS}):not(${PUT_AWAY})`)) {
      if (!inReach.contains(control)) continue;
      const [known, state] = [before.get(control), control instanceof HTMLElement ? stateOf(control) : "drawn"];
      controls.set(control, known?.state === state ? known : { state, since });
    }
  };

  /** Once the change has been drawn: measuring sooner would hold up its frame. @param {MutationRecord[]} changes */
  const surveySoon = (changes) => {
    if (changedAt === null) surveyTimer = setTimeout(survey, SURVEY_AFTER_MS);
    // A control that comes up meanwhile must not be dated from an earlier change.
    const bringsUp = changes.some(({ attributeName }) => BRINGING_UP.includes(attributeName ?? ""));
    if (changedAt === null || bringsUp) changedAt = performance.now();
  };

  /** When the finger came down. If a device's events run on a slower clock, presses must still count. @param {Event} event */
  const timeOf = (event) => Math.max(event.timeStamp, performance.now() - MOST_LAG_MS);

  /** @param {Event} event */
  const begin = (event) => {
    const time = timeOf(event);
    press = { time, isInFlurry: time - press.time < FLURRY_GAP_MS };
    try {
      sessionStorage.setItem("press", JSON.stringify([Date.now(), root.dataset.input]));
    } catch {
      // The next page will take its controls as seen.
    }
  };

  /** @param {Event} event @returns {boolean} Whether the press in progress counts where this event has landed. */
  const judge = (event) => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control) return true;
    // A click follows a press, which has just had the page surveyed.
    if (event.type !== "click" || changedAt !== null || !controls.has(control)) survey();
    const since = controls.get(control)?.since ?? Infinity;
    const needed = press.isInFlurry && since >= lastCounted ? SEEN_IN_A_FLURRY_MS : SEEN_MS;
    const counts = press.time - since >= needed;
    if (counts) lastCounted = press.time;
    else event.preventDefault();
    return counts;
  };

  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    if (root.dataset.input !== "pointer") root.dataset.input = "pointer";
    begin(event);
    judge(event);
  };

  /** Other keys name what they do, but these two press whatever has the focus. @param {KeyboardEvent} event */
  const onKey = (event) => {
    root.dataset.input = "keys";
    const isTyping = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    if (isTyping || !["Enter", " "].includes(event.key)) return;
    begin(event);
    judge(event);
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.isTrusted) return;
    // A screen reader's click comes with no press before it.
    if (timeOf(event) - press.time > PRESS_TO_CLICK_MS) begin(event);
    if (!judge(event)) event.stopImmediatePropagation();
  };

  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("resize", survey);
  addEventListener("scroll", survey, { capture: true }); // it moves whatever is sticky
  addEventListener("DOMContentLoaded", () => {
    survey();
    isFirstSight = false;
  });
  const anyChange = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(surveySoon).observe(root, anyChange);
}
