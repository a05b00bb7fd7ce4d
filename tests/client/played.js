import { readFileSync } from "node:fs";

/** Every state of a few matches, as a real server sent them. test_logic.py plays them. */
export const matches = JSON.parse(readFileSync(process.env.PLAYED_MATCHES, "utf8"));

export const modes = JSON.parse(process.env.MODES);

export const cards = (text) => text.split(" ");
