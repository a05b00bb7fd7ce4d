// The fair play page: with a match in its address, it checks each hand here and shows the whole deck.

/** @import {Match} from "../logic/types.js" */
/** @import {Deals} from "../logic/fairness.js" */
import { useFaces } from "../logic/cards.js";
import { deckOf } from "../logic/fairness.js";
import { _, pgettext } from "../logic/language.js";
import { explain, insist } from "../ui/api.js";
import { byId, chip, html } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { checkOf, dealsOf } from "../ui/seals.js";
import { localTime } from "../ui/times.js";

/** @param {number} number */
const titlesOf = (number) => ({
  fair: _("Hand %(number)s: checked", { number }),
  partly: _("Hand %(number)s: partly checked", { number }),
  sealed: _("Hand %(number)s: still sealed", { number }),
  chosen: _("Hand %(number)s: chosen for teaching", { number }),
  unsealed: _("Hand %(number)s: no seal", { number }),
  fault: _("Hand %(number)s: fails its check", { number }),
});

/** @param {string} term @param {(Node | string)[]} content */
const fact = (term, ...content) => [html("dt", {}, term), html("dd", {}, ...content)];

/** @param {Match} match @param {number} handNumber @param {Deals} deals */
function handCheck(match, handNumber, deals) {
  const { seal, cut, secret } = match.hands[handNumber - 1];
  const { state, detail } = checkOf(match, handNumber, deals);
  const summary = html("summary", {}, titlesOf(handNumber)[state]);
  const finding = html("p", { class: state === "fault" ? "notice warning" : "notice" }, detail);
  if (match.board) return html("details", { "data-state": state }, summary, finding);
  const facts = [
    ...fact(pgettext("a noun", "Seal"), html("code", {}, seal ?? "")),
    ...fact(pgettext("a noun", "Cut"), cut ? html("code", {}, cut) : _("None: the deck follows from the secret alone")),
    ...fact(
      _("Secret"),
      secret ? html("code", {}, secret) : _("Sealed until %(time)s", { time: localTime(match.sealed_until ?? "") }),
    ),
  ];
  if (secret) {
    const dealt = deals.parts(deckOf(secret, cut, deals.pack(match)), handNumber, match);
    const parts = {
      [_("Dealt to you")]: dealt.you,
      [match.friend ? _("Dealt to your friend") : _("Dealt to the computer")]: dealt.opponent,
      ...dealt.rest,
    };
    const chips = (/** @type {string[]} */ cards) => html("div", { class: "chips" }, ...cards.map(chip));
    facts.unshift(...Object.entries(parts).flatMap(([term, cards]) => fact(term, chips(cards))));
  }
  return html("details", { "data-state": state }, summary, finding, html("dl", { class: "facts" }, ...facts));
}

/** @param {string} id @param {number} opened */
async function showCheck(id, opened) {
  /** @type {Match} */
  const match = await insist("GET", `/api/matches/${encodeURIComponent(id)}`);
  const deals = await dealsOf(match);
  useFaces(deals.faces);
  const checks = match.hands.map((_, place) => handCheck(match, place + 1, deals));
  (checks[opened - 1] ?? checks[0])?.setAttribute("open", "");
  byId("hand-checks").replaceChildren(...(checks.length ? checks : [_("No hand of this match has ended yet.")]));
  byId("record", HTMLAnchorElement).href = `/api/matches/${match.id}/record`;
  for (const id of ["record", "record-use"]) byId(id).hidden = Boolean(match.board);
  byId("back", HTMLAnchorElement).href = `/play/${match.id}`;
  byId("check").hidden = false;
}

runPage(() => {
  const query = new URLSearchParams(location.search);
  const id = query.get("match");
  if (id) showCheck(id, Number(query.get("hand"))).catch(explain);
});
