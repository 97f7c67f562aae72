// What the page remembers in the browser. Where it may not store anything, this lasts for the visit.

const KEY = "fourfold";
const VERSION = 1;
const MOST_ENTRIES = 30;

/**
 * @typedef {object} Memory
 * @property {string} address the last one, which holds the settings and the game
 * @property {string[]} games the addresses of earlier games, the latest first
 * @property {string[]} mistakes the addresses of positions in which the person went wrong
 * @property {string[]} exercises the lessons' exercises that are solved, as in "3.1"
 * @property {number} puzzles how many are solved
 * @property {boolean} showsThreats
 */

/** @type {Memory} */
const BLANK = {
  address: "",
  games: [],
  mistakes: [],
  exercises: [],
  puzzles: 0,
  showsThreats: false,
};

let memory = BLANK;
let isStored = true;

/** It reads anew each time, since another tab may have written. */
export function recall() {
  try {
    const { version, ...stored } = JSON.parse(
      localStorage.getItem(KEY) ?? `{"version":${VERSION}}`,
    );
    // What a later version has stored must stay as it is.
    isStored &&= version === VERSION;
    if (isStored) memory = { ...BLANK, ...stored };
  } catch {
    isStored = false;
  }
  return memory;
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  memory = { ...recall(), ...changes };
  try {
    if (isStored) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...memory }));
  } catch {
    isStored = false;
  }
}

/**
 * Puts an entry at the head of a list, and forgets the oldest.
 * @param {"games" | "mistakes"} list
 * @param {string} entry
 */
export function rememberLatest(list, entry) {
  remember({ [list]: [...new Set([entry, ...recall()[list]])].slice(0, MOST_ENTRIES) });
}
