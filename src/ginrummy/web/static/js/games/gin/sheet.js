// The lines of the score sheet, with two amounts for each game: yours, and the opponent's.

import { _, pgettext } from "../../logic/language.js";
/** @import {Both, Line, Side} from "../../logic/types.js" */
/** @import {GameResult, Match} from "./types.js" */
import { pointsHeading } from "../../logic/words.js";

const OUTCOMES = {
  knock: pgettext("how a hand ended", "Knock"),
  undercut: _("Undercut"),
  gin: _("Gin"),
  "big-gin": _("Big Gin"),
  void: _("Void"),
};

/** @param {Both<number>} both */
const inOrder = ({ you, opponent }) => [you, opponent];

/** @param {Side | null} side @param {number | ""} amount */
const awarded = (side, amount) => ["you", "opponent"].map((each) => (each === side ? amount : ""));

/** The score that a match from the analysis board began with. @param {Match["board"]} board @returns {Line[]} */
const carriedLines = (board) =>
  board?.scores.you || board?.scores.opponent ? [{ heading: _("To start with"), amounts: inOrder(board.scores) }] : [];

/** @param {Match} match @returns {Line[]} */
export const handLines = ({ hands, games, board }) => [
  ...carriedLines(board),
  ...hands.map(({ outcome, winner, points }, place) => ({
    number: place + 1,
    heading: outcome === "knock" && !points ? _("Tie") : OUTCOMES[outcome],
    amounts: (games?.map((game) => game.hands.includes(place + 1)) ?? [true]).flatMap((isEntered) =>
      awarded(isEntered ? winner : null, points),
    ),
  })),
];

/** The points, and the bonuses of each game that is over. @param {Match} match @returns {Line[]} */
export function totalLines({ view, result, games: hollywood }) {
  const games = hollywood ?? [{ scores: view.scores, result }];
  const amounts = games.flatMap((game) => inOrder(game.scores));
  const points = { heading: pointsHeading(result || hollywood ? null : view.target), amounts, style: "subtotal" };
  if (!games[0].result) return [points];

  /** @param {string} heading @param {(result: GameResult) => Line["amounts"]} amountsOf */
  const line = (heading, amountsOf) => ({
    heading,
    amounts: games.flatMap((game) => (game.result ? amountsOf(game.result) : ["", ""])),
  });
  const extra = inOrder(result?.extra_boxes ?? { you: 0, opponent: 0 });
  const boxes = inOrder(view.hands_won).map((won, side) => won + extra[side]);
  const hasBoxes = view.rules.gin_boxes || view.rules.undercut_boxes;
  const shutout = line(_("Shutout"), (each) => awarded(each.winner, each.shutout_bonus ?? ""));
  return [
    points,
    line(_("Game bonus"), (each) => awarded(each.winner, each.game_bonus)),
    {
      ...line(hasBoxes ? _("Box bonus") : _("Hand bonus"), (each) => inOrder(each.hand_bonuses)),
      note: hollywood ? "" : boxes.join("–"),
    },
    ...(shutout.amounts.some(Boolean) ? [shutout] : []),
    { ...line(_("With bonuses"), (each) => inOrder(each.totals)), style: "total" },
  ];
}

/** Under Hollywood, the game that the hand on the table is played for, even if it has just won it. @param {Match} match */
export const gameOnShow = ({ games, view }) =>
  games?.find(
    ({ hands, scores }) => hands.includes(view.hand_number) || Math.max(scores.you, scores.opponent) < view.target,
  );

/** The one score that a match is known by: its points, or under Hollywood the games won. @param {Match} match */
export const scoreOf = ({ result, view }) => result?.games_won ?? view.scores;
