// Offers notifications to a player who has just been left waiting for a friend at leisure.

/** @import {Match} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { _ } from "../logic/language.js";
import { byId } from "../ui/dom.js";
import { clearNotifications, pushOffer } from "../ui/push.js";

const LEISURE_SECONDS = 600;

/** @param {Match} match */
const isInviting = ({ friend }) => Boolean(friend?.invitation_id && !friend.invited?.declined);

/** @param {Match} match */
const isLeftWaiting = ({ friend, opponent }) =>
  `${friend?.awaiting}` === "opponent" &&
  Boolean(opponent && !opponent.present) &&
  (friend?.move_seconds ?? Infinity) >= LEISURE_SECONDS;

/** @param {Session} session */
export function connectPush(session) {
  /** @type {Promise<HTMLElement | null> | undefined} */
  let offer;
  // Someone who only looks in has done nothing that calls for it.
  let hasHadATurn = false;
  const placeFor = (/** @type {Match} */ match) =>
    isInviting(match) ? byId("lobby") : hasHadATurn && isLeftWaiting(match) ? byId("messages") : null;
  const show = async () => {
    hasHadATurn ||= Boolean(session.latest.friend?.awaiting.includes("you"));
    const isNew = !offer && placeFor(session.latest);
    if (isNew) offer = pushOffer(_("Shall we tell you when it is your turn?"));
    const [element, place] = [await offer, placeFor(session.latest)];
    if (!element || !(isNew || element.isConnected)) return;
    element.hidden = !place;
    const parent = place ?? byId("messages");
    if (element.parentElement !== parent) parent.append(element);
  };
  session.addEventListener("answered", show);
  show();
  document.addEventListener("visibilitychange", () => document.hidden || clearNotifications());
  clearNotifications();
}
