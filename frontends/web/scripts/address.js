// The state of the page, as the part of the address after "#".

import { columnLetter, SWAP } from "./game/game.js";
import { parseGame } from "./game/notation.js";
import { withLine } from "./game/study.js";
import { COLOUR_NAMES } from "./view/colours.js";

/**
 * @typedef {import("./game/game.js").Game} Game
 *
 * @typedef {object} State
 * @property {string} mode
 * @property {Game} game up to the position on the board
 * @property {number[]} next the moves that stepping forward plays
 * @property {number[]} main the real game while other moves are tried, and otherwise empty
 * @property {import("./game/study.js").Study} study
 * @property {number} opening how many of the first moves a match prescribed
 * @property {number} first the colour of the player who moves first
 * @property {number} level
 * @property {number} side the person's seat against the computer, which a swap does not change
 * @property {boolean} wasAgainstComputer in Analyse, whether the game was
 * @property {{ level: number, side: number }} [usual] the person's own settings, while playing out
 *   a puzzle takes others
 * @property {number} retry the number of the move that is being retried, from 1, or 0
 * @property {number} seed of the puzzle, or 0 until one is drawn
 * @property {number} length of the puzzle
 * @property {string} kind of puzzle
 * @property {number} from the number of the puzzle's first move, from 1, or 0 until it is made
 * @property {number} lesson from 1, like the exercise
 * @property {number} exercise
 */

const MODES = ["play", "two-players", "analyse", "puzzles", "learn"];
const KINDS = ["attack", "defence", "mistakes", "plan"];
const SIDES = COLOUR_NAMES.map((name) => name.toLowerCase());
const WIDEST_BOARD_OF_DIGITS = 9;

/**
 * @param {URLSearchParams} keys
 * @param {string} key
 * @param {string[]} choices
 * @param {number} usual
 * @returns {number} an index into `choices`
 */
function readChoice(keys, key, choices, usual) {
  const text = keys.get(key)?.toLowerCase();
  if (!text) return usual;
  if (choices.includes(text)) return choices.indexOf(text);
  throw new Error(`${key} must be one of ${choices.join(", ")}, not '${text.slice(0, 40)}'`);
}

/**
 * @param {URLSearchParams} keys
 * @param {string} key
 * @param {number} most
 * @param {number} usual
 */
function readNumber(keys, key, most, usual) {
  const text = keys.get(key);
  if (!text) return usual;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Error(`${key} must be a whole number from 1 to ${most}, not '${text.slice(0, 40)}'`);
}

/**
 * @param {URLSearchParams} keys
 * @param {(moves: string) => Game} gameOf
 * @returns {import("./game/study.js").Study}
 */
function readStudy(keys, gameOf) {
  const labelled = (/** @type {string} */ key) =>
    keys.getAll(key).map((value) => {
      const [, label, text] = value.match(/^(\w*):(.*)$/) ?? [];
      if (!text)
        throw new Error(`a ${key} needs a colon and one line of text, not '${value.slice(0, 40)}'`);
      return /** @type {[string, string]} */ ([label, text]);
    });
  return {
    lines: keys.getAll("line").map((moves) => gameOf(moves).moves),
    notes: labelled("note").map(([moves, text]) => ({ moves: gameOf(moves).moves, text })),
    tags: labelled("tag"),
  };
}

/**
 * Throws the cause if the address is bad.
 * @param {{ hash: string, search: string }} address
 * @returns {State}
 */
export function readAddress({ hash, search }) {
  const keys = new URLSearchParams(hash.slice(1));
  const [size, connect] = [keys.get("size") || "7x6", keys.get("connect") || "4"];
  const gameOf = (/** @type {string} */ moves) =>
    parseGame(size, connect, keys.get("swap") || "0", keys.get("fen") ?? "", moves);
  const moves = keys.get("moves") ?? new URLSearchParams(search).get("pos") ?? "";
  const game = gameOf(moves);
  const mode = MODES[readChoice(keys, "mode", MODES, 0)];
  const first = readChoice(keys, "first", SIDES, 0);
  const usual = {
    level: readNumber(keys, "usual-level", 10, 0),
    side: readChoice(keys, "usual-side", SIDES, 0),
  };
  const line = gameOf(`${moves} ${keys.get("next") ?? ""}`).moves;
  const main = gameOf(keys.get("main") ?? "").moves;
  const study = readStudy(keys, gameOf);
  const kind = KINDS[readChoice(keys, "kind", KINDS, 0)];
  const from = readNumber(keys, "from", game.moves.length + 1, 0);
  if (kind === "plan" && from < 2)
    throw new Error("a plan needs the moves that lead to it, and from");
  return {
    mode,
    game,
    next: line.slice(game.moves.length),
    main,
    study: main.length > 0 && !keys.get("retry") ? withLine(study, line) : study,
    opening: readNumber(keys, "opening", game.width * game.height, 0),
    first,
    level: readNumber(keys, "level", 10, 3),
    side: readChoice(keys, "side", SIDES, game.seat ^ first) ^ first,
    wasAgainstComputer: mode === "analyse" && Boolean(keys.get("side")),
    usual: usual.level ? usual : undefined,
    retry: readNumber(keys, "retry", game.width * game.height + 1, 0),
    seed: readNumber(keys, "seed", 2 ** 31 - 1, 0),
    length: readNumber(keys, "length", 10, 2),
    kind,
    from,
    lesson: readNumber(keys, "lesson", 99, 1),
    exercise: readNumber(keys, "exercise", 99, 1),
  };
}

/** @param {State} state */
export function hasComputer({ mode, wasAgainstComputer }) {
  return mode === "play" || (mode === "analyse" && wasAgainstComputer);
}

/** @param {State} state */
export function writeAddress(state) {
  const { mode, game, next, main, opening, first, level, side, usual, retry, seed, length } = state;
  const { study, kind, from, lesson, exercise } = state;
  const pack = (/** @type {number[]} */ moves) =>
    moves
      .map((move) =>
        game.width > WIDEST_BOARD_OF_DIGITS || move === SWAP ? columnLetter(move) : move + 1,
      )
      .join("");
  const keys = Object.entries({
    fen: game.start.replace(" ", "+"),
    moves: pack(game.moves),
    size: game.size,
    connect: game.connect,
    swap: game.swapAfter,
    mode,
    level,
    side: hasComputer(state) && SIDES[side ^ first],
    first: first && SIDES[first],
    next: pack(next),
    main: pack(main),
    opening,
    retry,
    ...(usual && { "usual-level": usual.level, "usual-side": SIDES[usual.side] }),
    ...(mode === "puzzles" && { seed, length, kind: kind !== KINDS[0] && kind, from }),
    ...(mode === "learn" && { lesson, exercise }),
  });
  const extras = new URLSearchParams([
    ...study.lines.map((line) => ["line", pack(line)]),
    ...study.notes.map((note) => ["note", `${pack(note.moves)}:${note.text}`]),
    ...study.tags.map((tag) => ["tag", tag.join(":")]),
  ]);
  const parts = [...keys.map(([key, value]) => value && `${key}=${value}`), String(extras)];
  return `#${parts.filter(Boolean).join("&")}`;
}
