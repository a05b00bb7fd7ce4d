// The player's settings. The server keeps them once there is a player; this browser keeps a copy, and what is unsent.

/** @import {Preferences, Who} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { quietly } from "./api.js";
import { all } from "./dom.js";
import { recall, remember } from "./storage.js";

const ROUTE = "/api/me/settings";
const RETRY_MS = 10_000;
const YEAR_SECONDS = 365 * 24 * 3600;

/** @type {Required<Preferences>} */
const DEFAULTS = {
  language: "en",
  game: "gin",
  theme: "auto",
  speed: "normal",
  sort: "melds",
  felt: "green",
  back: "red",
  throwing: "button",
  portrait: null,
  seen_cards: false,
  four_colours: false,
  large_cards: false,
  sound: true,
  coach: false,
  tutor: false,
  letter_keys: true,
  reactions: true,
  preset: "classic",
  custom_rules: {},
  cribbage_preset: "classic",
  cribbage_custom_rules: {},
  chinchon_preset: "classic",
  chinchon_custom_rules: {},
  canasta_preset: "classic",
  canasta_custom_rules: {},
  remi_preset: "classic",
  remi_custom_rules: {},
};

export const settings = { ...DEFAULTS };

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Preferences} some @param {(name: keyof Preferences, value: unknown) => boolean} keep @returns {Preferences} */
const those = (some, keep) =>
  Object.fromEntries(
    Object.entries(some).filter(
      ([name, value]) => name in DEFAULTS && keep(/** @type {keyof Preferences} */ (name), value),
    ),
  );

/** This browser's copy. Release 1.0 wrote the names in camel case, and the rules apart. @returns {Preferences} */
function saved() {
  const { preset, custom } = recall("rules", { preset: undefined, custom: undefined });
  const stored = Object.entries({ preset, custom_rules: custom, ...recall("settings", {}) });
  const renamed = stored.map(([name, value]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), value]);
  return those(Object.fromEntries(renamed), (_name, value) => value !== undefined);
}

const unsent = () => recall("unsent-settings", /** @type {Preferences} */ ({}));

/** Those of the dialog, and any that a page repeats where they are wanted. */
const inputs = () => /** @type {HTMLInputElement[]} */ (all("[data-has-settings] input"));

function apply() {
  Object.assign(settings, DEFAULTS, saved());
  const [{ theme, felt, four_colours, coach }, root] = [settings, document.documentElement];
  Object.assign(root.dataset, { theme, felt, fourColours: four_colours, coach });
  // A phone's own bars take the cloth's colour.
  const cloth = getComputedStyle(root).getPropertyValue("--felt").trim();
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", cloth);
  for (const input of inputs()) {
    const value = settings[/** @type {keyof Preferences} */ (input.name)];
    input.checked = input.type === "checkbox" ? Boolean(value) : value === input.value;
  }
  dispatchEvent(new Event("settings"));
}

/** @type {Promise<void>} One request at a time, so that an older answer cannot overtake a newer change. */
let syncing = Promise.resolve();
let hasPlayer = false;

async function exchange() {
  const sent = unsent();
  try {
    /** @type {Preferences} */
    const kept = await (Object.keys(sent).length ? quietly("PATCH", ROUTE, sent) : quietly("GET", ROUTE));
    const changedSince = those(unsent(), (name, value) => !isSame(value, sent[name]));
    remember("unsent-settings", changedSince);
    remember("settings", { ...saved(), ...kept, ...changedSince });
    apply();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // What the server refuses would hold up every later change.
    if (error.status) remember("unsent-settings", {});
    else if (Object.keys(sent).length) setTimeout(sync, RETRY_MS);
  }
}

function sync() {
  if (hasPlayer) syncing = syncing.then(exchange);
}

/** Another tab may have made a player since this page was loaded. @param {Preferences} changes */
async function queue(changes) {
  /** @type {Promise<Who> | null} */
  const asked = hasPlayer ? null : quietly("GET", "/api/me/identity");
  if (asked) hasPlayer = Boolean((await asked.catch(() => null))?.player);
  // A visitor's choices stay here. They fill the gaps in a player's, but never override those of one recovered later.
  if (hasPlayer) remember("unsent-settings", { ...unsent(), ...those(saved(), (name) => name in changes) });
  sync();
}

/** So that one player's choices are not passed on to the next in this browser. */
export function forgetSettings() {
  for (const key of ["settings", "unsent-settings", "rules"]) remember(key, {});
}

/** @param {Preferences} changes */
export function changeSettings(changes) {
  remember("settings", { ...saved(), ...changes });
  queue(changes);
  apply();
}

/** Whoever seeks the coach out has it on, unless they have turned it off. */
export function welcomeCoach() {
  if (!("coach" in saved())) changeSettings({ coach: true });
}

/** No language is the default one: without a choice, it is the browser's. @param {keyof Preferences} name @param {unknown} value */
const isChoice = (name, value) => name === "language" || !isSame(value, DEFAULTS[name]);

/** The link itself shows this page in that language, and the choice holds for later ones. @param {MouseEvent} event */
function chooseLanguage({ target }) {
  if (!(target instanceof HTMLAnchorElement && target.hreflang)) return;
  // The page may have changed its own address since it came.
  const address = new URL(location.href);
  address.searchParams.set("lang", target.hreflang);
  target.href = address.href;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no cookieStore.
  document.cookie = `ginrummy_language=${target.hreflang}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  changeSettings({ language: target.hreflang });
}

export function connectSettings() {
  /** @type {Preferences | null} */
  const kept = JSON.parse(document.documentElement.dataset.settings ?? "null");
  hasPlayer = kept !== null;
  if (kept) {
    const onlyHere = those(saved(), (name, value) => !(name in kept) && isChoice(name, value));
    remember("unsent-settings", { ...onlyHere, ...unsent() });
    remember("settings", { ...saved(), ...kept, ...unsent() });
  }
  apply();
  if (Object.keys(unsent()).length) sync();
  for (const input of inputs())
    input.addEventListener("change", () =>
      changeSettings({ [input.name]: input.type === "checkbox" ? input.checked : input.value }),
    );
  addEventListener("click", chooseLanguage);
  addEventListener("storage", ({ key }) => key === "settings" && apply());
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
}
