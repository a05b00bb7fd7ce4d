// A hand so far, as the items of a list.

/** @import {View} from "./types.js" */
import { withTheUpcard } from "../../rummy/turns.js";
import { html, withCards } from "../../ui/dom.js";
import { turns } from "./words.js";

/** @param {Pick<View, "upcard" | "events">} view */
export const handSoFar = ({ upcard, events }) => withTheUpcard(upcard, turns(events));

/** @param {Pick<View, "upcard" | "events">} view */
export const turnItems = (view) => handSoFar(view).map((text) => html("li", {}, ...withCards(text)));
