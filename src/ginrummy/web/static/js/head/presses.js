// One rule for every page: a second tap on the same spot, soon after the first, does not reach what the first brought up.
//
// A control has changed if it was not at that spot, or if the nearest `data-means` on it or around it has. This is a
// classic script in the head, since the second half of a double tap may land on the next page.
{
  const CONTROLS = "a[href], button, input, label, select, summary, dialog";
  const TEXT_FIELDS = "textarea, input:not([type]), input[type=number]";
  const FINGER_PX = 32;
  const DOUBLE_TAP_MS = 600;
  const PRESS_TO_CLICK_MS = 1000;
  const RING_MS = 450;
  const root = document.documentElement;

  /** @typedef {{x: number, y: number, key: string}} Spot A key is a spot of its own, at 0, 0. */
  /** The last press that counted, and what each control within its reach then meant. */
  let last = { x: 0, y: 0, key: "", time: -Infinity, found: new Map() };
  /** @type {{time: number, found: Map<Element | null, unknown>} | null} A press whose click is still to come. */
  let clicking = null;

  root.dataset.input = "unknown";
  try {
    const [spot, moment, input] = JSON.parse(sessionStorage.getItem("press") ?? "");
    last = { ...last, ...spot, time: performance.now() - (Date.now() - moment) };
    root.dataset.input = input;
  } catch {
    // No press led here, or storage is blocked.
  }

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);
  /** @param {Element | null} control */
  const meaningOf = (control) => control?.closest("[data-means]")?.getAttribute("data-means") ?? "";
  const inFront = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

  /** @param {Spot} spot */
  const controlsNear = ({ x, y }) =>
    [...inFront().querySelectorAll(CONTROLS)].filter((control) => {
      const { left, right, top, bottom, width } = control.getBoundingClientRect();
      return width && Math.max(left - x, x - right, top - y, y - bottom) <= FINGER_PX;
    });

  /** @param {Event} event */
  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** A ring, wider than the finger. @param {Spot} spot @param {Element | null} control */
  const showIgnored = (spot, control) => {
    const box = spot.key && (control ?? document.body).getBoundingClientRect();
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [spot.x, spot.y];
    const ring = Object.assign(document.createElement("span"), { className: "ignored-press" });
    Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
    inFront().append(ring);
    setTimeout(() => ring.remove(), RING_MS);
  };

  /** @param {Event} event @param {Spot} spot @returns {boolean} Whether it counts. */
  const judge = (event, spot) => {
    const isHeldDown = event instanceof KeyboardEvent && event.repeat;
    const [control, since] = [controlOf(event), isHeldDown ? 0 : event.timeStamp - last.time];
    const isSameSpot = spot.key === last.key && Math.hypot(spot.x - last.x, spot.y - last.y) <= FINGER_PX;
    if (isSameSpot && since >= 0 && since <= DOUBLE_TAP_MS && last.found.get(control) !== meaningOf(control)) {
      stop(event);
      showIgnored(spot, control);
      return false;
    }
    const found = [control, ...(spot.key ? [] : controlsNear(spot))];
    last = { ...spot, time: event.timeStamp, found: new Map(found.map((each) => [each, meaningOf(each)])) };
    try {
      sessionStorage.setItem("press", JSON.stringify([spot, Date.now(), root.dataset.input]));
    } catch {
      // The next page will take its first press as it comes.
    }
    return true;
  };

  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    if (root.dataset.input !== "pointer") root.dataset.input = "pointer";
    const counts = judge(event, { x: event.clientX, y: event.clientY, key: "" });
    clicking = { time: event.timeStamp, found: counts ? last.found : new Map() };
  };

  /** Other keys name what they do, but these two press whatever has the focus. @param {KeyboardEvent} event */
  const onKey = (event) => {
    [root.dataset.input, clicking] = ["keys", null];
    const isTyping = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    if (!isTyping && ["Enter", " "].includes(event.key)) judge(event, { x: 0, y: 0, key: event.key });
    else last.time = -Infinity;
  };

  /** A tap that skips an animation must not also press what comes up under the finger. @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.isTrusted || !clicking) return;
    // A screen reader's click comes with no press before it.
    if (event.timeStamp - clicking.time < PRESS_TO_CLICK_MS && !clicking.found.has(controlOf(event))) stop(event);
    clicking = null;
  };

  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
