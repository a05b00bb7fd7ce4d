// SHA-256 (FIPS 180-4). Browsers keep their own from pages on plain HTTP, and a deal must be checkable there too.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number += 1) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const BLOCK_BYTES = 64;

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {string} text */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  blocks.set([...bytes, 0x80]);
  const message = new DataView(blocks.buffer);
  message.setUint32(blocks.length - 4, bytes.length * 8);
  return message;
}

/** @param {DataView} message @param {number} offset */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + index * 4));
  for (let index = 16; index < ROUND_CONSTANTS.length; index += 1) {
    const [early, late] = [words[index - 15], words[index - 2]];
    const earlyMix = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const lateMix = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[index - 16] + earlyMix + words[index - 7] + lateMix) >>> 0);
  }
  return words;
}

/** @param {string} text @returns {string} In hex. */
export function sha256(text) {
  const message = padded(text);
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES) {
    let state = hash;
    for (const [round, word] of schedule(message, offset).entries()) {
      const [a, b, c, d, e, f, g, h] = state; // the standard's names
      const first =
        h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + word;
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      state = [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
    }
    hash = hash.map((word, index) => (word + state[index]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}
