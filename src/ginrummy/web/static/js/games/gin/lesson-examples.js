// The showdowns that the guide lays out, for the endings that the player's own hand did not have.

/** @import {HandResult} from "./types.js" */

/** @param {string} loose @param {string[]} groups */
function hand(loose, ...groups) {
  const melds = groups.map((meld) => meld.split(" "));
  return { cards: [...melds.flat(), ...loose.split(" ").filter(Boolean)], melds };
}

/**
 * You are the knocker in each.
 * @param {ReturnType<typeof hand>} you @param {ReturnType<typeof hand>} opponent
 * @param {Pick<HandResult, "outcome" | "winner" | "deadwood" | "bonus" | "points"> & Partial<HandResult>} scoring
 * @returns {HandResult}
 */
const showdown = (you, opponent, scoring) => ({
  knocker: "you",
  cards: { you: you.cards, opponent: opponent.cards },
  melds: { you: you.melds, opponent: opponent.melds },
  layoffs: [],
  layoff_melds: [],
  multiplier: 1,
  seal: "",
  secret: null,
  cut: "",
  ...scoring,
});

export const EXAMPLES = {
  layoff: showdown(hand("7S", "6H 7H 8H", "KS KC KD", "2C 3C 4C"), hand("4H 5H AS 2D 8C 9S JD", "QS QC QD"), {
    outcome: "knock",
    winner: "you",
    deadwood: { you: 7, opponent: 30 },
    bonus: 0,
    points: 23,
    layoffs: ["5H", "4H"],
    layoff_melds: [0, 0],
  }),
  gin: showdown(hand("", "2D 3D 4D 5D", "8S 8H 8C", "JC QC KC"), hand("4H 6D 7C KH", "AS 2S 3S", "9H 9D 9C"), {
    outcome: "gin",
    winner: "you",
    deadwood: { you: 0, opponent: 27 },
    bonus: 25,
    points: 52,
  }),
  undercut: showdown(hand("8D", "5S 6S 7S", "8C 9C TC", "JH JC JD"), hand("3S", "2H 3H 4H", "QS QD QH", "KS KC KD"), {
    outcome: "undercut",
    winner: "opponent",
    deadwood: { you: 8, opponent: 3 },
    bonus: 25,
    points: 30,
  }),
};
