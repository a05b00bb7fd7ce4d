// Which action each tap, drag and button is.

/** @import {Drag, Gestures} from "../../board/gestures.js" */
/** @import {Rect} from "../../logic/types.js" */
/** @import {Tag} from "./tags.js" */
/** @import {Session} from "./types.js" */
import { CARD_HEIGHT } from "../../logic/layout.js";
import { drop, whenReady } from "../../table/ready.js";
import { all, byId, part } from "../../ui/dom.js";
import { addTo, draw, lay, layChosen, take, tapMeld, throwChosen, undo } from "./actions.js";
import { choose, pick, rearrange, sort } from "./arranging.js";
import { fitted, groupsOf, groupWith, hasShape, moved, TILE } from "./rack.js";
import { turnOf } from "./turn.js";

/** @typedef {{x: number, y: number}} Point On the board. */

const NEAR_A_MELD_PX = 22;

/** 0 inside it. @param {Rect} box @param {Point} point */
const distance = ({ x, y, width, height }, point) =>
  Math.max(0, x - point.x, point.x - x - width, y - point.y, point.y - y - height);

/** @param {Tag[]} tags @param {Point} point @param {number} within */
const nearest = (tags, point, within) =>
  tags
    .filter((tag) => distance(tag, point) <= within)
    .sort((one, other) => distance(one, point) - distance(other, point))[0];

/** @param {Tag} tag */
const numberIn = ({ id }) => Number(id.split(" ")[1]);

/** @param {Session} session @param {string} kind */
const tagsOf = ({ stage }, kind) => stage.tags.filter((tag) => tag.kind.split(" ").includes(kind));

/** The rack with these tiles put down there. @param {Session} session @param {import("./rack.js").Rack} rack @param {string[]} keys @param {Point} point */
function putDown(session, rack, keys, point) {
  const shelf = nearest(tagsOf(session, "shelf"), point, Infinity);
  const inOrder = groupsOf(rack).flatMap((group) => group.filter((key) => keys.includes(key)));
  return moved(rack, inOrder, numberIn(shelf), ((point.x - shelf.x) / shelf.width) * rack.slots);
}

/** @param {Session} session @param {string} source @param {Point} point */
function tap(session, source, point) {
  const [{ draft, isInHand, stage }, [kind, which]] = [session, source.split(" ")];
  if (!isInHand) return;
  if (kind === "stock") return draw(session);
  if (kind === "throw") return throwChosen(session);
  if (kind === "meld") return Number(which) < turnOf(session).melds.length && tapMeld(session, Number(which));
  if (kind === "group" && !draft.length) return choose(session, groupWith(stage.rack, which));
  if (kind === "group" && draft.includes(which)) return choose(session, []);
  if (groupWith(stage.rack, source).length) return pick(session, source);
  if (stage.table.row.includes(source)) return take(session, stage.table.row.indexOf(source));
  if (!draft.length || !["shelf", "group"].includes(kind)) return;
  session.draft = [];
  rearrange(session, putDown(session, stage.rack, draft, point), draft[0]);
}

/** Where a tile that is let go would land: on a meld, on a section of the table, or with neither on the rack. @param {Session} session @param {Point} point */
function targetAt(session, point) {
  const melds = tagsOf(session, "meld");
  const section = nearest(tagsOf(session, "section"), point, 4);
  const lit = melds.filter(({ kind }) => kind.includes("lit"));
  return section && (nearest(lit, point, NEAR_A_MELD_PX) ?? section);
}

/** Off a meld that it fits, a tile brings its group to the table. @param {Session} session @param {string[]} keys @param {Tag} target @param {Point} point */
function letGo(session, keys, target, point) {
  if (!keys.every((key) => session.stage.mayChoose(key))) return;
  session.choose(keys);
  if (target.id === "row") return throwChosen(session);
  const meld = target.id.startsWith("meld")
    ? target
    : !turnOf(session).readings.length && nearest(tagsOf(session, "meld"), point, 0);
  return meld ? addTo(session, numberIn(meld)) : layChosen(session);
}

/** The others that are chosen go where it does. @param {Session} session @param {string} tile @returns {Drag} */
function fromRack(session, tile) {
  const [{ stage, draft }, { rack }] = [session, session.stage];
  const keys = draft.includes(tile) ? [...draft.filter((key) => key !== tile), tile] : [tile];
  const width = (TILE * tagsOf(session, "shelf")[0].width) / rack.slots;
  let [point, shown] = [{ x: 0, y: 0 }, ""];
  const isOnRack = () => nearest(tagsOf(session, "shelf"), point, width / 2);
  return {
    key: tile,
    over(x, y) {
      point = { x: x + width / 2, y: y + (CARD_HEIGHT * width) / 2 };
      const next = isOnRack() ? fitted(putDown(session, rack, keys, point), stage.shapes, tile) : rack;
      // The rack keeps its size until the tile is let go.
      const preview = hasShape(next, { rows: rack.rows.length, slots: rack.slots }) ? next : rack;
      if (shown !== JSON.stringify(preview)) stage.carry(tile, preview);
      shown = JSON.stringify(preview);
      const id = !isOnRack() && session.legal.length ? targetAt(session, point)?.id : "";
      for (const node of all(".tags [data-id]")) node.classList.toggle("target", node.dataset.id === id);
    },
    drop() {
      const target = !isOnRack() && targetAt(session, point);
      stage.carry();
      if (isOnRack()) {
        session.draft = [];
        return rearrange(session, putDown(session, rack, keys, point), tile);
      }
      if (!target || session.isBusy) stage.redraw();
      if (target) drop(session, () => letGo(session, keys, target, point));
    },
  };
}

/** @param {Session} session @param {string} tile @returns {Drag} */
function fromRow(session, tile) {
  const [row] = tagsOf(session, "row");
  let isPulled = false;
  return {
    key: tile,
    over(_x, _y, pointerY) {
      isPulled = pointerY > row.y + row.height;
    },
    drop: () => drop(session, () => isPulled && tap(session, tile, row)),
  };
}

/** @param {Session} session @returns {Gestures} */
export function gesturesFor(session) {
  const pressed = { x: 0, y: 0 };
  addEventListener(
    "pointerdown",
    ({ x, y }) => {
      const board = part(document, ".card-layer").getBoundingClientRect();
      Object.assign(pressed, { x: x - board.x, y: y - board.y });
    },
    { capture: true },
  );
  /** @param {string} source */
  const isOnRack = (source) => groupWith(session.stage.rack, source).length > 0;
  const mayPickUp = () => session.legal.includes("draw") && !turnOf(session).isTaking;
  return {
    onTap(source) {
      const point = { ...pressed };
      whenReady(session, () => tap(session, source, point));
    },
    drags: {
      mayLift: (source) =>
        isOnRack(source) || (mayPickUp() && (source === "stock" || session.stage.table.row.indexOf(source) > 0)),
      carry: (source) => (isOnRack(source) ? fromRack : fromRow)(session, source),
      onPull: () => drop(session, () => draw(session)),
      onCancel() {
        session.stage.carry();
        session.stage.redraw();
      },
    },
  };
}

/** @param {Session} session */
export function connectButtons(session) {
  const takeLast = () => take(session, session.match.view.row.length - 1);
  for (const [id, act] of Object.entries({ draw, take: takeLast, lay, undo, sort, throw: throwChosen }))
    byId(id).addEventListener("click", () => whenReady(session, () => session.isInHand && act(session)));
}
