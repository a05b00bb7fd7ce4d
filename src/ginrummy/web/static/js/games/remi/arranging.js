// Choosing tiles and moving them about the rack, which the player may do at any time.

/** @import {Rack} from "./rack.js" */
/** @import {Session} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { without } from "../../melding/keys.js";
import { inGroups } from "../../melding/words.js";
import { say } from "../../table/status.js";
import { announceAll } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { remember } from "../../ui/storage.js";
import { arrangementOf, lastSort } from "./arrangement.js";
import { instruction } from "./controls.js";
import { asTheyLie, mayMeld } from "./melds.js";
import { completedBy, groupsOf, groupWith, joinedTo, racked } from "./rack.js";
import { SORTS } from "./sorting.js";
import { meldInWords } from "./words.js";

/** @param {Session} session @param {string[]} keys */
export function choose(session, keys) {
  session.choose(keys);
  announceAll(
    keys.length ? [_("Chosen: %(cards)s", { cards: listed(keys) }), instruction(session)] : [_("Nothing is chosen")],
  );
}

/** @param {Session} session @param {Rack} rack @param {string} tile The one that has moved. */
export function rearrange(session, rack, tile) {
  playSound("place");
  session.stage.arrange(rack, tile);
  const group = groupWith(session.stage.rack, tile);
  const [meld] = asTheyLie(group);
  const where = group.length > 1 ? inGroups([group]) : _("%(tile)s stands alone", { tile: printed(tile) });
  announceAll([meld ? meldInWords(meld) : where]);
}

/**
 * A tap chooses a tile, along with those chosen before if they could be one meld. On a group that is lit, it brings the
 * chosen tile there.
 * @param {Session} session @param {string} tile
 */
export function pick(session, tile) {
  const [{ draft }, { rack }] = [session, session.stage];
  if (draft.includes(tile)) return choose(session, without(draft, [tile]));
  if (draft.length !== 1 || !completedBy(rack, draft[0]).flat().includes(tile))
    return choose(session, mayMeld([...draft, tile]) ? [...draft, tile] : [tile]);
  session.draft = [];
  rearrange(session, joinedTo(rack, draft, tile), draft[0]);
}

/** As it was last sorted, or if it still is, in the next way. @param {Session} session */
export function sort(session) {
  const { stage, match } = session;
  const [names, tiles] = [Object.keys(SORTS), groupsOf(stage.rack).flat().sort()];
  /** @param {string} name */
  const sorted = (name) => racked(SORTS[name](tiles), stage.shapes);
  const isSorted = `${groupsOf(sorted(lastSort())).join("|")}` === `${groupsOf(stage.rack).join("|")}`;
  const name = names[(names.indexOf(lastSort()) + Number(isSorted)) % names.length];
  remember("rack-sort", name);
  playSound("slide");
  stage.arrange(sorted(name), "", arrangementOf(match).unsorted ?? stage.rack);
  const news =
    { melds: _("Sorted into melds"), colour: _("Sorted by colour"), number: _("Sorted by number") }[name] ?? "";
  say(news, instruction(session));
  announceAll([news]);
}
