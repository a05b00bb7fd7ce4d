// Sharing a few lines: the phone's own share sheet, the clipboard, or text to copy by hand.
// Safari opens neither of the first two after an `await`, so text that had to be fetched gets a dialog with buttons.

/** @import {Leaderboard, Link} from "../logic/types.js" */
import { _ } from "../logic/language.js";
import { onPress, quietly, request } from "./api.js";
import { openDialog } from "./dialogs.js";
import { all, byId } from "./dom.js";
import { askForName } from "./naming.js";

/** @type {Map<string, string>} By the path of their page. */
const dailyResults = new Map();

const DEFAULT_GAME = { id: "gin", name: "Gin Rummy" };

const box = () => byId("share-text", HTMLTextAreaElement);
const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** @param {string} text @param {string} path */
const withLink = (text, path) => `${text}\n${location.origin}${path}`;

/** @param {string} text @returns {Promise<boolean>} Whether the sheet opened, even if the player then closed it. */
const openShareSheet = (text) =>
  navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );

/** @param {string} status */
function say(status) {
  byId("share-status").textContent = status;
}

/** @param {string} text What is selected, since on plain HTTP there is only the old way, which copies that. */
export const copySelected = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy");

/** @param {string} otherwise What to say if it cannot be done. */
async function copy(otherwise) {
  box().select();
  const isCopied = await copySelected(box().value);
  say(isCopied ? _("Copied. Paste it wherever you like.") : otherwise);
}

/** @param {string} whole */
async function showDialog(whole) {
  const invitation = _("Send this to a friend.");
  box().value = whole;
  byId("share-sheet").hidden = !hasShareSheet();
  byId("share-copy").classList.toggle("primary", !hasShareSheet());
  say(invitation);
  openDialog("share");
  if (!hasShareSheet()) await copy(invitation);
}

/** For text that came from the server after the press. @param {string} text @param {string} path */
export const offerToShare = (text, path) => showDialog(withLink(text, path));

/** For text that was at hand when the player pressed. @param {string} text @param {string} path */
async function shareNow(text, path) {
  const whole = withLink(text, path);
  if (!hasShareSheet() || !(await openShareSheet(whole))) await showDialog(whole);
}

/** @param {DOMStringMap} dataset The button's. */
async function shareChallenge({ challenge, sameShuffles, gameName: game = DEFAULT_GAME.name }) {
  if (!(await askForName(_("Your friends will see who challenges them.")))) return;
  /** @type {Link} */
  const link = await request("POST", `/api/matches/${challenge}/challenge`);
  const dare =
    sameShuffles === undefined
      ? _("Can you do better with the same deals? %(game)s:", { game })
      : _("Can you do better with the same shuffles? %(game)s:", { game });
  await offerToShare(link.id ? dare : _("Play today’s %(game)s Daily:", { game }), link.path);
}

/** @typedef {ReturnType<typeof dailyOf>} Daily */

/** @param {DOMStringMap} dataset The button's. */
const dailyOf = ({ shareDaily: day = "", game = DEFAULT_GAME.id, gameName = DEFAULT_GAME.name }) => ({
  path: `${game === DEFAULT_GAME.id ? "" : `/${game}`}/daily/${day}`,
  route: `/api/daily/${day}/leaderboard?game=${game}`,
  title: _("%(game)s Daily %(day)s", { game: gameName, day }),
});

/** @param {Daily} daily @param {typeof quietly} ask @returns {Promise<string>} */
async function fetchDailyResult({ path, route, title }, ask) {
  /** @type {Leaderboard} */
  const { match } = await ask("GET", route);
  if (match?.share) dailyResults.set(path, match.share);
  return match?.share ?? title;
}

/** @param {Daily} daily */
async function shareDaily(daily) {
  const known = dailyResults.get(daily.path);
  await (known ? shareNow(known, daily.path) : offerToShare(await fetchDailyResult(daily, request), daily.path));
}

export function connectSharing() {
  onPress("[data-challenge]", ({ dataset }) => shareChallenge(dataset));
  onPress("[data-share-daily]", ({ dataset }) => shareDaily(dailyOf(dataset)));
  onPress("[data-share-page]", ({ dataset }) => shareNow(dataset.sharePage ?? "", dataset.path ?? location.pathname));
  onPress("#share-copy", () => copy(_("This browser would not copy it. Select the text, and copy it by hand.")));
  onPress("#share-sheet", async () => {
    if (await openShareSheet(box().value)) byId("share", HTMLDialogElement).close();
    else say(_("This browser would not share it. Try Copy."));
  });
  if (!hasShareSheet()) return;
  // A Daily's result is fetched as its button comes into view, so that one tap opens the sheet.
  const sighted = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const daily = dailyOf(/** @type {HTMLElement} */ (target).dataset);
      if (isIntersecting && !dailyResults.has(daily.path)) fetchDailyResult(daily, quietly).catch(() => {});
    }
  });
  for (const button of all("[data-share-daily]")) sighted.observe(button);
}
