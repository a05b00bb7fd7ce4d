// Moving through a match: by hand, or by itself.

import { _, pgettext } from "../logic/language.js";
/** @import {Viewer} from "./viewer.js" */
import { isDialogOpen } from "../ui/dialogs.js";
import { byId, html } from "../ui/dom.js";

const MOVE_MS = 1300;
const HAND_OVER_MS = 4500;

/** @param {Viewer} viewer */
export function connectStepper(viewer) {
  const [hands, slider] = [byId("hand-choice", HTMLSelectElement), byId("step", HTMLInputElement)];
  /** @param {() => void} go */
  const byHand = (go) => {
    viewer.touch();
    go();
  };
  hands.replaceChildren(
    ...viewer.hands.map(({ number }) => html("option", { value: number }, _("Hand %(number)s", { number }))),
  );
  hands.addEventListener("focus", () => viewer.touch());
  hands.addEventListener("change", () => byHand(() => viewer.goTo(Number(hands.value), 0)));
  slider.addEventListener("input", () => byHand(() => viewer.goTo(viewer.hand.number, slider.valueAsNumber)));
  byId("step-back").addEventListener("click", () => byHand(() => viewer.stepBy(-1)));
  byId("step-on").addEventListener("click", () => byHand(() => viewer.stepBy(1)));
  addEventListener("keydown", ({ key, target, altKey }) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction && !altKey && target !== slider && target !== hands && !isDialogOpen())
      byHand(() => viewer.stepBy(direction));
  });
  viewer.addEventListener("moved", () => {
    hands.value = String(viewer.hand.number);
    slider.max = String(viewer.hand.frames.length - 1);
    slider.value = String(viewer.step);
  });
}

/** It starts at once, and stops when the reader takes over. @param {Viewer} viewer */
export function connectAutoplay(viewer) {
  let timer = 0;
  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(advance, viewer.isHandOver ? HAND_OVER_MS : MOVE_MS) : 0;
    byId("autoplay").textContent = isPlaying ? _("Pause") : pgettext("a replay", "Play");
    // A screen reader would fall ever further behind.
    for (const id of ["news", "verdicts"]) byId(id).setAttribute("aria-live", isPlaying ? "off" : "polite");
  }
  function advance() {
    if (!document.hidden && !isDialogOpen()) viewer.stepBy(1);
    setPlaying(!viewer.isAtTheEnd);
  }
  byId("autoplay").addEventListener("click", () => {
    if (!timer && viewer.isAtTheEnd) viewer.goTo(viewer.hands[0].number, 0);
    setPlaying(!timer);
  });
  viewer.addEventListener("touched", () => setPlaying(false));
  byId("comment").addEventListener("pointerdown", () => viewer.touch());
  setPlaying(true);
}
