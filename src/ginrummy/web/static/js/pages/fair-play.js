// The fair play page: with a match in its address, it checks each hand here and shows the whole deck.

/** @import {Match} from "../logic/types.js" */
/** @import {Deals} from "../logic/fairness.js" */
import { deckOf } from "../logic/fairness.js";
import { explain, insist } from "../ui/api.js";
import { byId, chip, html } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { checkOf, dealsOf } from "../ui/seals.js";
import { localTime } from "../ui/times.js";

const TITLES = {
  fair: "checked",
  partly: "partly checked",
  sealed: "still sealed",
  chosen: "chosen for teaching",
  unsealed: "no seal",
  fault: "fails its check",
};

/** @param {string} term @param {(Node | string)[]} content */
const fact = (term, ...content) => [html("dt", {}, term), html("dd", {}, ...content)];

/** @param {Match} match @param {number} handNumber @param {Deals} deals */
function handCheck(match, handNumber, deals) {
  const { seal, cut, secret } = match.hands[handNumber - 1];
  const { state, detail } = checkOf(match, handNumber, deals);
  const summary = html("summary", {}, `Hand ${handNumber}: ${TITLES[state]}`);
  const finding = html("p", { class: state === "fault" ? "notice warning" : "notice" }, detail);
  if (match.board) return html("details", { "data-state": state }, summary, finding);
  const facts = [
    ...fact("Seal", html("code", {}, seal ?? "")),
    ...fact("Cut", cut ? html("code", {}, cut) : "None: the deck follows from the secret alone"),
    ...fact("Secret", secret ? html("code", {}, secret) : `Sealed until ${localTime(match.sealed_until ?? "")}`),
  ];
  if (secret) {
    const dealt = deals.parts(deckOf(secret, cut, deals.pack(match)), handNumber, match);
    const parts = {
      "Dealt to you": dealt.you,
      [`Dealt to ${match.friend ? "your friend" : "the computer"}`]: dealt.opponent,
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
  const checks = match.hands.map((_, place) => handCheck(match, place + 1, deals));
  (checks[opened - 1] ?? checks[0])?.setAttribute("open", "");
  byId("hand-checks").replaceChildren(...(checks.length ? checks : ["No hand of this match has ended yet."]));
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
