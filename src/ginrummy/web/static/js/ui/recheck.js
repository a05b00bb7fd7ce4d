// The deals of a Daily or a club's event cannot be checked until it has closed, so they are checked at the first visit after that.

/** @import {Match} from "../logic/types.js" */
import { _ } from "../logic/language.js";
import { quietly } from "./api.js";
import { byId, html } from "./dom.js";
import { checkOf, dealsOf, markChecked, witnessedMatches } from "./seals.js";

const NOT_FOUND = 404;

export async function checkClosedDays() {
  for (const { id, checkAfter } of witnessedMatches()) {
    if (!checkAfter || Date.parse(checkAfter) > Date.now()) continue;
    /** @type {Promise<Match>} */
    const asked = quietly("GET", `/api/matches/${id}`);
    const match = await asked.catch((error) => {
      if (error.status === NOT_FOUND) markChecked(id);
      return null;
    });
    if (!match || match.sealed_until) continue;
    const deals = await dealsOf(match).catch(() => null);
    if (!deals) continue;
    const fault = match.hands.findIndex((_, place) => checkOf(match, place + 1, deals).state === "fault") + 1;
    markChecked(id);
    if (!match.hands.length) continue;
    const [warning, allWell] = match.day
      ? [
          _("Warning! Hand %(hand)s of your Daily fails its check.", { hand: fault }),
          _("Your last Daily’s deals are unsealed, and they check out."),
        ]
      : [
          _("Warning! Hand %(hand)s of your club match fails its check.", { hand: fault }),
          _("Your club match’s deals are unsealed, and they check out."),
        ];
    const text = fault ? warning : allWell;
    const link = html("a", { href: `/fair-play?match=${id}&hand=${fault || 1}#check` }, _("See the check"));
    byId("rechecks").append(html("p", { class: fault ? "notice warning" : "notice" }, `${text} `, link));
  }
}
