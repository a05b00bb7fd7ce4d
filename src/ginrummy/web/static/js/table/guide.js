// The guided hand: a word for each move, and after it any pages that the game's lesson has.

import { _ } from "../logic/language.js";
/** @import {Session} from "./session.js" */
import { byId, write } from "../ui/dom.js";

/**
 * What a game's `lesson.js` exports.
 * @typedef {object} Lesson
 * @property {(match: any) => {text: string, example?: unknown}[]} lessonPages Until the match is over, only the first is shown.
 * @property {(session: any, example: any) => void} [showExample] With none, the match's own cards.
 */

/** @param {Session} session @param {Lesson} lesson */
export function connectGuide(session, { lessonPages, showExample }) {
  let place = 0;
  const isOnLastPage = () => place === lessonPages(session.match).length - 1;
  const show = () => {
    if (session.isBusy) return;
    const { match } = session;
    const { text, example } = lessonPages(match)[place];
    write(byId("guide-text"), text);
    byId("table").toggleAttribute("data-example", Boolean(example));
    byId("skip-guide").hidden = match.result !== null && isOnLastPage();
    if (!match.result) return;
    write(byId("next"), isOnLastPage() ? _("Play a match") : _("Go on"));
    // Each page has to be seen before a press turns it.
    byId("next").dataset.means = `page ${place}`;
    showExample?.(session, example);
  };
  session.addEventListener("arrived", show);
  addEventListener("settings", show);
  byId("next").addEventListener("click", () => {
    if (!session.match.result) return;
    if (isOnLastPage()) return byId("skip-guide").click();
    place += 1;
    show();
  });
}
