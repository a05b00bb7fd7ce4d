import { readFileSync } from "node:fs";

const played = (name) => JSON.parse(readFileSync(`${process.env.PLAYED}/${name}.json`, "utf8"));

/** Every state of a few matches, as a real server sent them. test_logic.py plays them. */
export const matches = played("matches");
export const cribbageMatches = played("cribbage");
export const chinchonMatches = played("chinchon");
export const canastaMatches = played("canasta");
export const remiMatches = played("remi");

export const modes = JSON.parse(process.env.MODES);

export const cards = (text) => text.split(" ");
