// A study to and from PGN. The C reader and writer know the board and the game's own moves, and
// pass over the rest, which is added here.

import { SWAP } from "./game.js";
import { playWord, writePgn } from "./notation.js";
import {
  NO_STUDY,
  noteAt,
  startsWith,
  variationsOf,
  withLine,
  withNote,
  withTag,
} from "./study.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./study.js").Study} Study
 */

/** This runs on the page's own thread, and all that it finds goes into the address. */
const MOST_TOKENS = 20_000;
const LINE_WIDTH = 79;

const TOKEN = /\[\s*\w+\s*"(?:\\.|[^"\\])*"\s*\]|\{[^}]*\}|;.*|^%.*|[()]|\$\d+|[^\s{};()$]+/gm;
const TAG = /^\[\s*(\w+)\s*"(.*)"\s*\]$/;
const RESULT = /^(1-0|0-1|1\/2-1\/2|½-½|\*)$/;
const GLYPHS = /^(?:(?:[!?]{1,2}|\$\d+)(?: |$))*/;
/** These describe the board or the settings, and are written anew. */
const OWN_TAGS = /^(Size|Connect|SwapAfter|FEN|SetUp|FirstDisc|OpeningPlies|FourfoldSave)$/i;
const ENDING_TAGS = ["Result", "Termination", "PlyCount"];

/**
 * @param {Study} study
 * @param {Game} game
 * @param {string} text
 */
function withRemark(study, { moves }, text) {
  return withNote(study, moves, `${noteAt(study, moves)} ${text}`.replace(/\s+/g, " ").trim());
}

/**
 * Throws if it cannot follow all of the text.
 * @param {string} text one game
 * @param {Game} main its moves, as the C reader has found them
 * @returns {Study}
 */
export function readStudy(text, main) {
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) throw new Error(`it has over ${MOST_TOKENS} moves and notes`);
  let [study, game] = [NO_STUDY, main.upTo(0)];
  /** @type {Game[]} */
  const outer = [];
  for (const token of tokens) {
    const [, name, value] = token.match(TAG) ?? [];
    if (name) {
      if (!OWN_TAGS.test(name)) study = withTag(study, name, value.replace(/\\(.)/g, "$1"));
    } else if ("{;%".includes(token[0])) {
      study = withRemark(study, game, token.slice(1).replace(/\}$/, ""));
    } else if (token[0] === "$") {
      study = withRemark(study, game, token);
    } else if (token === "(") {
      outer.push(game);
      game = game.upTo(-1);
    } else if (token === ")") {
      study = withLine(study, game.moves);
      game = outer.pop() ?? game;
    } else if (!RESULT.test(token)) {
      const [, word, glyph] = token.match(/^(?:\d*\.+)?(.*?)[+#]?([!?]*)$/) ?? [];
      if (word) game = playWord(game, word);
      if (glyph) study = withRemark(study, game, glyph);
    }
  }
  if (String(game.moves) !== String(main.moves))
    throw new Error("its move numbers have no periods");
  // An ending that the board does not show, such as a forfeit, holds only for just these moves.
  return withTag(study, "PlyCount", main.isOver ? "" : String(main.moves.length));
}

/**
 * @param {Study} study
 * @param {number[]} moves
 */
function noteTokens(study, moves) {
  const note = noteAt(study, moves);
  const glyphs = moves.length > 0 ? (note.match(GLYPHS)?.[0] ?? "") : "";
  const comment = note.slice(glyphs.length).replaceAll("}", ")");
  return [...(glyphs.match(/\S+/g) ?? []), ...(comment ? [`{${comment}}`] : [])];
}

/**
 * @param {Game} game before the moves
 * @param {number[][]} lines that go on from there, the chief one first
 * @param {Study} study
 * @param {boolean} isNumbered whether a second player's move needs its number
 * @returns {string[]}
 */
function movetext(game, lines, study, isNumbered) {
  const index = game.moves.length;
  const [chief, ...others] = new Set(lines.flatMap((line) => line.slice(index, index + 1)));
  if (chief === undefined) return [];
  const after = game.play(chief);
  const going = (/** @type {number} */ move) => lines.filter((line) => line[index] === move);
  const periods = after.turnOf(index) % 2 === 0 ? "." : isNumbered && "...";
  const move = `${periods ? `${after.moveNumber(index)}${periods} ` : ""}${chief === SWAP ? "swap" : chief + 1}`;
  const asides = [
    ...noteTokens(study, after.moves),
    ...others.flatMap((other) => ["(", ...movetext(game, going(other), study, true), ")"]),
  ];
  return [move, ...asides, ...movetext(after, going(chief), study, asides.length > 0)];
}

/** @param {string[]} tokens */
function wrap(tokens) {
  const lines = [""];
  for (const token of tokens) {
    const last = lines[lines.length - 1];
    const isAttached = /^[)!?]/.test(token) || last.endsWith("(") || !last;
    if (isAttached || last.length + token.length < LINE_WIDTH)
      lines[lines.length - 1] += isAttached ? token : ` ${token}`;
    else lines.push(token);
  }
  return lines.join("\n");
}

/**
 * @param {Game} main
 * @param {Study} study
 * @param {string[]} players their names, unless the study has some
 * @param {{ first: number, opening: number }} settings
 */
export function writeStudy(main, study, players, settings) {
  const own = writePgn(main, players, settings).match(/^\[.*/gm) ?? [];
  const tags = new Map(own.map((line) => [line.slice(1, line.indexOf(" ")), line]));
  const keepsEnding = new Map(study.tags).get("PlyCount") === String(main.moves.length);
  for (const [name, value] of study.tags)
    if (!OWN_TAGS.test(name) && (keepsEnding || !ENDING_TAGS.includes(name)))
      tags.set(name, `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`);
  const result = tags.get("Result")?.split('"')[1] ?? "";
  // PGN has no place for a line that goes on past the game's end, except beside its last move.
  const all = variationsOf(study, main.moves);
  const longer = all.filter((line) => startsWith(line, main.moves));
  const lines = [main.moves, ...all.filter((line) => !longer.includes(line))];
  const past =
    longer.length > 0 && main.moves.length > 0
      ? [
          "(",
          ...movetext(
            main.upTo(-1),
            longer,
            { ...study, notes: withNote(study, main.moves, "").notes },
            true,
          ),
          ")",
        ]
      : [];
  const tokens = [...noteTokens(study, []), ...movetext(main.upTo(0), lines, study, true), ...past];
  return `${[...tags.values()].join("\n")}\n\n${wrap([...tokens, RESULT.test(result) ? result : "*"])}\n\n`;
}
