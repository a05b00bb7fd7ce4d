// A hand so far, as the items of a list.

/** @import {View} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { html, withCards } from "../../ui/dom.js";
import { turns } from "./words.js";

/** @param {Pick<View, "upcard" | "events">} view */
export const handSoFar = ({ upcard, events }) => [
  ...(upcard ? [_("%(card)s was turned up", { card: printed(upcard) })] : []),
  ...turns(events).map(({ text }) => text),
];

/** @param {Pick<View, "upcard" | "events">} view */
export const turnItems = (view) => handSoFar(view).map((text) => html("li", {}, ...withCards(text)));
