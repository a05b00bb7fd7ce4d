// What the player can do in a turn: draw or take, stage melds and confirm them, and throw.

/** @import {Groups} from "../../table/staging.js" */
/** @import {Fit} from "./melds.js" */
/** @import {Meaning} from "./moves.js" */
/** @import {Session} from "./types.js" */
import { faceOf, printed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
import { keysFor, without } from "../../melding/keys.js";
import { refused } from "../../melding/refusing.js";
import { inGroups, wordOf } from "../../melding/words.js";
import { answerTo, confirmed } from "../../ui/dialogs.js";
import { announceAll, byId, html, withCards } from "../../ui/dom.js";
import { note } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { arrangementOf, keepArrangement } from "./arrangement.js";
import { instruction } from "./controls.js";
import { asTheyLie, extended, fitsOf, isMeld, meldFault, openingOf, readingsOf } from "./melds.js";
import { meaningOf, moveOf } from "./moves.js";
import { groupsOf } from "./rack.js";
import { meldsIn } from "./sorting.js";
import { adding, afterStaging, laying, nextMove, stagedFor, takingBack } from "./staged.js";
import { isJoker } from "./tiles.js";
import {
  layMeans,
  placesFor,
  turnOf,
  whyNoAdd,
  whyNoConfirm,
  whyNoDraw,
  whyNoLay,
  whyNoTake,
  whyNoThrow,
  whyShort,
  whyStuck,
} from "./turn.js";
import { meldInWords } from "./words.js";

/**
 * The only one, or the one that the player picks. Nothing if they do not, or the match has moved on meanwhile.
 * @template T @param {Session} session @param {T[]} options @param {(option: T) => string} inWords
 */
async function oneOf(session, options, inWords) {
  if (options.length < 2) return options[0];
  const { seq } = session.match;
  const buttons = options.map((option, value) =>
    html("button", { class: "button", value }, ...withCards(inWords(option))),
  );
  byId("ways").replaceChildren(...buttons);
  const answer = await answerTo("which");
  return answer && session.match.seq === seq ? options[Number(answer)] : undefined;
}

/** @param {Session} session @param {() => void} change */
function restage(session, change) {
  const before = turnOf(session).melds.map(({ tiles }) => `${tiles}`);
  change();
  playSound("place");
  keepArrangement(session.match, { unsorted: undefined });
  const { melds, owed } = turnOf(session);
  session.choose(owed.slice(0, 1));
  const changed = melds.filter(({ tiles }) => !before.includes(`${tiles}`));
  announceAll([...changed.map(({ tiles }) => meldInWords(tiles)), instruction(session)]);
}

/** @param {Session} session @param {Groups} groups */
const leavesAThrow = ({ stage }, groups) => {
  const { rack, coming } = afterStaging(stage.table, groups);
  return rack.length + coming.length > 0;
};

/** @param {Session} session @param {Groups} groups All that is to be staged. */
function stage(session, groups) {
  const { newMelds } = afterStaging(session.stage.table, groups);
  const hopeless = turnOf(session).mayFinish ? "" : whyShort(newMelds, session.match.view);
  if (!refused(leavesAThrow(session, groups) ? hopeless : _("You must keep a tile to throw.")))
    restage(session, () => session.stage.staging.replace(groups));
}

/** As they lie, asking only where a joker could be either of two tiles. @param {Session} session @param {string[][]} groups */
async function read(session, groups) {
  const melds = [];
  for (const keys of groups) melds.push(await oneOf(session, asTheyLie(keys), meldInWords));
  return melds.every(Boolean) ? /** @type {string[][]} */ (melds) : null;
}

/** If these melds are the whole rack, one of them gives up a tile, or stays. @param {Session} session @param {Groups} others @param {string[][]} melds */
function sparingOne(session, others, melds) {
  const shorter = melds.flatMap((meld, place) =>
    [meld.slice(1), meld.slice(0, -1)].map((less) => melds.with(place, less)),
  );
  const ways = [melds, ...shorter.filter((way) => way.every(isMeld)), melds.slice(0, -1)];
  const staged = ways.map((way) => ({ ...others, ...laying(way) }));
  return staged.find((groups, at) => ways[at].length && leavesAThrow(session, groups)) ?? staged[0];
}

/** @param {Session} session @param {string} move */
const asStaged = ({ stage: { table, likeliest } }, move) => stagedFor(move, table, likeliest);

/** The rack's melds, unless they would not open and others would. In the guided hand, those advised. @param {Session} session */
async function layTheRack(session) {
  const [{ view, advice }, { ready, staged }] = [session.match, turnOf(session)];
  const listed = view.legal.find((move) => wordOf(move) === "lay");
  if (!staged.length && advice && ["lay", "add", "swap"].includes(wordOf(advice)))
    return stage(session, asStaged(session, advice));
  const melds = await read(session, ready);
  if (!melds) return;
  const wouldDo = view.opened.you ? melds.length : openingOf(melds, view).isEnough;
  if (!staged.length && !wouldDo && listed) return stage(session, asStaged(session, listed));
  if (
    !refused(melds.length ? "" : _("No group on your rack is a meld. Put its tiles side by side, or tap each of them."))
  )
    stage(session, sparingOne(session, session.stage.staged, melds));
}

/** The chosen tiles, or the group that they are part of, as a new meld. @param {Session} session */
export async function layChosen(session) {
  const { readings } = turnOf(session);
  if (refused(whyNoLay(session) || (readings.length ? "" : meldFault(session.draft)))) return;
  const meld = await oneOf(session, readings, meldInWords);
  if (meld) stage(session, sparingOne(session, session.stage.staged, [meld]));
}

/** @param {Session} session @param {string} tile @param {Fit[]} fits */
async function addAt(session, tile, fits) {
  const { melds } = turnOf(session);
  const fit = await oneOf(session, fits, ({ meld, way }) => {
    const words = meldInWords(extended(melds[meld].tiles, tile, way));
    return way === "swap" ? _("Free the joker: %(meld)s", { meld: words }) : words;
  });
  if (fit) stage(session, adding(session.stage.table, session.stage.staged, tile, fit));
}

/** The chosen tiles, each as it comes to fit. @param {Session} session @param {number} meld */
export function addTo(session, meld) {
  const [{ draft }, { table }, { melds }] = [session, session.stage, turnOf(session)];
  if (refused(whyNoLay(session) || (melds[meld].name ? "" : whyNoAdd(session, draft[0])))) return;
  let [groups, left] = [session.stage.staged, draft];
  /** @param {string} tile */
  const fitsHere = (tile) => placesFor(tile, afterStaging(table, groups), true).filter((fit) => fit.meld === meld);
  while (left.length) {
    const tile =
      left.find((each) => !isJoker(each) && fitsHere(each).length) ?? left.find((each) => fitsHere(each).length);
    if (!tile) return refused(whyNoFit(left[0], afterStaging(table, groups), meld));
    if (draft.length === 1) return addAt(session, tile, fitsHere(tile));
    [groups, left] = [adding(table, groups, tile, fitsHere(tile)[0]), without(left, [tile])];
  }
  stage(session, groups);
}

/** @param {string} tile @param {import("./turn.js").After} after @param {number} meld */
function whyNoFit(tile, after, meld) {
  const [{ by, tiles }, [fit]] = [after.melds[meld], fitsOf(tile, [after.melds[meld]])];
  if (fit && whyStuck(tile, fit.way, after)) return whyStuck(tile, fit.way, after);
  if (isJoker(tile) && by !== "you") return _("A joker may be added only to a meld that you began.");
  return `${_("%(tile)s does not go there.", { tile: printed(tile) })} ${meldFault([...tiles, tile])}`;
}

/** A tap on a meld adds to it, or else takes back what was staged there. @param {Session} session @param {number} meld */
export function tapMeld(session, meld) {
  const [{ table, staged, staging }, { melds, staged: keys }] = [session.stage, turnOf(session)];
  const isStaged = melds[meld].tiles.some((key) => keys.includes(key));
  if (session.draft.length) return addTo(session, meld);
  if (isStaged) return restage(session, () => staging.replace(takingBack(table, staged, meld)));
  note(withCards(meldInWords(melds[meld].tiles)));
}

/** @param {Session} session */
export function undo(session) {
  const [{ staging }, { unsorted }] = [session.stage, arrangementOf(session.match)];
  if (unsorted) return session.stage.arrange(unsorted);
  if (!refused(staging.canUndo ? "" : _("Only melds that are not yet confirmed can be undone.")))
    restage(session, () => staging.undo());
}

/** @param {Session} session @param {Meaning} meaning With keys for its tiles. @returns {Promise<boolean>} Whether it was played. */
async function send(session, meaning) {
  const [{ match }, move] = [session, moveOf(meaning)];
  const [step, keys] = [match.view.events.length, [meaning.card ?? [], ...(meaning.melds ?? [])].flat()];
  keepArrangement(match, { meant: { ...arrangementOf(match).meant, [step]: keys }, unsorted: undefined });
  await session.play(move);
  const event = session.match.view.events[step];
  return Boolean(event) && moveOf(event) === move;
}

/** It may take several moves. After a refusal the rest stay staged. @param {Session} session @returns {Promise<boolean>} */
async function confirm(session) {
  const next = () => nextMove(session.stage.table, session.stage.staged);
  if (refused(whyNoConfirm(session))) return false;
  for (let move = next(); move; move = next()) if (!(await send(session, move))) return false;
  return true;
}

/** @param {Session} session */
export function lay(session) {
  if (refused(whyNoLay(session))) return;
  const means = layMeans(session);
  if (means === "add") return addAt(session, session.draft[0], turnOf(session).fits);
  return { chosen: layChosen, confirm, rack: layTheRack }[means](session);
}

/** @param {Session} session */
export function draw(session) {
  const isStaged = turnOf(session).isTaking ? _("To draw instead, first undo taking from the row.") : "";
  if (refused(whyNoDraw(session.match.view) || isStaged)) return;
  session.draft = [];
  return session.play("draw");
}

/** The melds that a tile of the row might be laid in, the likeliest first. @param {Session} session @param {string} tile */
function meldsFor({ draft, stage }, tile) {
  const held = stage.likeliest.toReversed();
  const grouped = groupsOf(stage.rack)
    .map((keys) => keys.filter((key) => held.includes(key)))
    .sort((one, other) => one.length - other.length);
  const others = meldsIn([tile, ...held])
    .filter((faces) => faces.includes(faceOf(tile)))
    .sort((one, other) => one.filter(isJoker).length - other.filter(isJoker).length)
    .map((faces) => keysFor(faces, [tile, ...held]));
  const own = [draft.filter((key) => held.includes(key)), ...grouped];
  return [...own.flatMap((keys) => readingsOf([...keys, tile]).slice(0, 1)), ...others];
}

/**
 * A tile of the row is staged in a new meld, and for an opening so are the rack's other melds. Nothing is taken until
 * that is confirmed, so the player sees first what comes with it.
 * @param {Session} session @param {number} place
 */
export function take(session, place) {
  const [{ view, advice }, { table, staging }] = [session.match, session.stage];
  if (refused(place < 0 ? whyNoDraw(view) : whyNoTake(view, place))) return;
  if (turnOf(session).taken === place) return restage(session, () => staging.replace({}));
  const [tile, isOfThis] = [
    table.row[place],
    (/** @type {string} */ move) => /^take/.test(move) && meaningOf(move).place === place,
  ];
  const ready = [...turnOf(session).ready.map((keys) => asTheyLie(keys)[0]), ...turnOf(session).newMelds];
  const ways = meldsFor(session, tile).map((meld) => {
    const more = view.opened.you
      ? []
      : ready.filter((keys) => keys.every((key) => !meld.includes(key) && table.hands.you.includes(key)));
    return { [`take ${place}`]: [tile], ...laying([meld, ...more]) };
  });
  const willDo = (/** @type {Groups} */ groups) =>
    leavesAThrow(session, groups) &&
    (view.opened.you || openingOf(afterStaging(table, groups).newMelds, view).isEnough);
  const [advised, listed] = [[advice ?? ""], view.legal].map((moves) =>
    moves.filter(isOfThis).map((move) => asStaged(session, move)),
  );
  const groups = [...advised, ...ways, ...listed].find(willDo);
  if (groups) return stage(session, groups);
  const places = { tile: printed(tile), minimum: view.opening };
  if (!ways.length)
    return refused(_("To take %(tile)s you must lay it at once in a new meld, and you lack the tiles.", places));
  if (view.opened.you) return refused(_("You must keep a tile to throw."));
  refused(
    view.opening_needs_run
      ? _("Taking %(tile)s must be your opening, and you cannot lay %(minimum)s with a run.", places)
      : _("Taking %(tile)s must be your opening, and you cannot lay %(minimum)s.", places),
  );
}

/** What the player may not have meant by throwing this tile, if anything. @param {Session} session @param {string} tile */
function catchOf(session, tile) {
  const { rack, melds, ready } = turnOf(session);
  const meld = ready.find((keys) => keys.includes(tile));
  if (rack.length === 1) return "";
  if (isJoker(tile)) return _("It is a joker, which can stand for any tile.");
  if (session.match.view.may_add && fitsOf(tile, melds).some(({ way }) => way !== "swap"))
    return _("It goes on a meld that is on the table.");
  return meld ? _("It is part of %(meld)s on your rack.", { meld: inGroups([meld]) }) : "";
}

/** The last of the chosen tiles. Whatever is staged goes down first. @param {Session} session */
export async function throwChosen(session) {
  const [{ match }, card] = [session, session.draft.at(-1) ?? ""];
  if (refused(whyNoThrow(match.view) || (card ? "" : _("Choose a tile to throw.")) || whyNoConfirm(session))) return;
  const move = _("Throw %(card)s", { card: printed(card) });
  const question = {
    title: withCards(_("%(move)s?", { move })),
    yes: pgettext("button", "Throw"),
    no: pgettext("a tile", "Keep it"),
  };
  const text = catchOf(session, card);
  if (text && !(await confirmed({ ...question, text: withCards(text) }))) return;
  session.draft = [card];
  if (session.match.seq === match.seq && (await confirm(session))) await send(session, { move: "discard", card });
}
