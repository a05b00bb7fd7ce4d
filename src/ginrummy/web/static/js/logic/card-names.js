// Cards written out in words, in any of the site's languages, as the letters and signs that `readCards` takes.

/** By rank and by suit, without their accents: English, then Spanish, then Romanian. */
const NAMES = {
  A: "aces? ases asul asi",
  2: "twos? deuces? dos doi",
  3: "threes? tres trei",
  4: "fours? cuatro patru",
  5: "fives? cinco cinci",
  6: "six(?:es)? seis sase",
  7: "sevens? siete sapte",
  8: "eights? ocho opt",
  9: "nines? nueve noua",
  10: "tens? diez zece",
  J: "jacks? knaves? jota sota valet(?:ul)? juvete",
  Q: "queens? reina dama",
  K: "kings? rey popa rege riga",
  "♣": "clubs? trebol(?:es)? trefla",
  "♦": "diamonds? diamantes? rombos? caro romb",
  "♥": "hearts? corazon(?:es)? cupa inima\\s+rosie",
  "♠": "spades? picas? inima\\s+neagra",
  // What only joins the others.
  ",": "of de y si the el la",
};
const WORDS = Object.entries(NAMES).map(([sign, words]) => ({
  sign: sign === "," ? " " : sign,
  pattern: new RegExp(`(?<![a-z])(?:${words.replaceAll(" ", "|")})(?![a-z])`, "gi"),
}));
// Otherwise it is the ace of spades.
const SPANISH_ACE = /\bas(?=\s+de\b)/gi;

/** Text with no such word comes back as it was. @param {string} text */
export function inLetters(text) {
  const plain = text.normalize("NFD").replace(/[\u0300-\u0329]/g, "");
  const read = WORDS.reduce(
    (soFar, { sign, pattern }) => soFar.replace(pattern, sign),
    plain.replace(SPANISH_ACE, "A"),
  );
  return read === plain ? text : read;
}
