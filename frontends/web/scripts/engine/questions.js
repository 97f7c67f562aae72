// What the page asks the engine, in the words of protocol.md. Each question names its whole
// position and all its options, so it does not matter what came before, or on which worker.

import { columnLetter, columnOf } from "../game/game.js";
import { playerName } from "../view/colours.js";
import { EngineClient } from "./client.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/game.js").Cell} Cell
 * @typedef {import("../game/outlook.js").Outlook} Outlook
 * @typedef {{ move: number, outlook: Outlook }} Choice
 *
 * @typedef {object} Reason
 * @property {string} kind
 * @property {number} [better]
 * @property {Cell[]} cells
 * @property {Cell[][]} lines by their ends
 * @property {{ cells: Cell[], isClaim: boolean }[]} pairs of a plan
 * @property {number[]} pv
 * @property {string} text
 */

const engine = new EngineClient();

export class EngineError extends Error {
  /**
   * @param {string} code one of those in protocol.md
   * @param {string} cause
   */
  constructor(code, cause) {
    super(cause);
    this.code = code;
  }
}

/**
 * @param {Game} game
 * @param {string} command
 * @param {AbortSignal} signal
 * @param {Record<string, number>} options
 * @param {(line: string) => void} [onLine]
 */
async function ask(game, command, signal, options = {}, onLine) {
  const settings = {
    Details: "true",
    Width: game.width,
    Height: game.height,
    Connect: game.connect,
    SwapAfter: game.swapAfter,
    Notation: "letters",
    FirstName: playerName(0),
    SecondName: playerName(1),
    Level: 10,
    Seed: 0,
    ...options,
  };
  const commands = [
    ...Object.entries(settings).map(([name, value]) => `setoption name ${name} value ${value}`),
    `position fen ${game.start || "startpos"} moves ${game.moves.map(columnLetter).join(" ")}`,
    command,
  ];
  /** @type {string[]} */
  const lines = [];
  await engine.run(commands, signal, (line) => {
    lines.push(line);
    if (!signal.aborted) onLine?.(line);
  });
  const [, code, cause] = lines.join("\n").match(/^info string error: \[(\S+)\] (.*)/m) ?? [];
  if (code) throw new EngineError(code, cause);
  return lines;
}

/**
 * The columns or cells that follow `keyword`.
 * @param {string} line
 * @param {string} keyword
 */
function listAfter(line, keyword) {
  return line.match(` ${keyword}((?: (?:swap|[a-p]\\d*)\\b)+)`)?.[1].trim().split(" ") ?? [];
}

/**
 * The score that follows `keyword`.
 * @param {string} line
 * @param {string} keyword
 * @param {string} chance
 * @returns {Outlook}
 */
function outlookAfter(line, keyword, chance) {
  const [, unit, number, wdl] = line.match(` ${keyword} (mate|cp) (-?\\d+)( wdl)?`) ?? [];
  const isProven = unit === "mate" || Boolean(wdl);
  const value = isProven ? Math.sign(Number(number)) : Number(number);
  const moves = unit === "mate" ? Math.abs(Number(number)) : 0;
  return { isProven, value, chance: Number(chance), moves };
}

/**
 * @param {string} line
 * @returns {Choice[]} none, unless it is an info line with a score
 */
function parseInfo(line) {
  const [, chance] = line.match(/^info depth .* chance (\d+)/) ?? [];
  if (!chance) return [];
  const [move] = listAfter(line, "pv").map(columnOf);
  return [{ move, outlook: outlookAfter(line, "score", chance) }];
}

/**
 * @param {string} text
 * @returns {Cell[]} all that it names
 */
function cellsIn(text) {
  const names = text.match(/[a-p]\d+/g) ?? [];
  return names.map((name) => ({ column: columnOf(name), row: Number(name.slice(1)) - 1 }));
}

/**
 * @param {string} line
 * @param {string} following the next line
 * @returns {Reason[]} none, unless it is a reason
 */
function parseReason(line, following = "") {
  const [, kind, lists, text] = line.match(/^reason (\S+)(.*?) text (.*)/) ?? [];
  if (!kind) return [];
  const cells = cellsIn(listAfter(lists, "cells").join(" "));
  const lines = following.startsWith("lines ") ? following.split(" ").slice(1).map(cellsIn) : [];
  const pairs = (lists.match(/\w+[<~]\w+/g) ?? []).map((pair) => ({
    cells: cellsIn(pair),
    isClaim: pair.includes("<"),
  }));
  const [better] = listAfter(lists, "better").map(columnOf);
  return [{ kind, better, cells, lines, pairs, pv: listAfter(lists, "pv").map(columnOf), text }];
}

/**
 * The best move of an unfinished game, or with `only` what that move leads to.
 * @param {Game} game
 * @param {{ movetime: number, only?: number, onProgress?: (choice: Choice) => void }} limits
 * @param {AbortSignal} signal
 */
export async function search(game, { movetime, only, onProgress }, signal) {
  const restriction = only === undefined ? "" : ` searchmoves ${columnLetter(only)}`;
  const lines = await ask(game, `go movetime ${movetime}${restriction}`, signal, {}, (line) => {
    for (const choice of parseInfo(line)) onProgress?.(choice);
  });
  return lines.flatMap(parseInfo).reverse()[0];
}

/**
 * @param {Game} game
 * @param {number} level
 * @param {AbortSignal} signal
 */
export async function chooseMove(game, level, signal) {
  const lines = await ask(game, "go movetime 1000", signal, { Level: level, Seed: randomSeed() });
  return columnOf(listAfter(` ${lines.pop()}`, "bestmove")[0]);
}

/**
 * @param {Game} game before the move
 * @param {number} move
 * @param {number} movetime
 * @param {AbortSignal} signal
 * @returns {Promise<import("../game/verdict.js").Verdict>}
 */
export async function grade(game, move, movetime, signal) {
  const lines = await ask(game, `grade move ${columnLetter(move)} movetime ${movetime}`, signal);
  const line = lines.find((text) => text.startsWith("grade ")) ?? "";
  const [, before, after] = line.match(/ chances (\d+) (\d+)/) ?? [];
  return {
    grade: line.split(" ")[1],
    bestMove: columnOf(listAfter(line, "best")[0]),
    weight: Number(line.match(/ weight (\d+)/)?.[1] ?? 0),
    best: outlookAfter(line, "before", before),
    played: outlookAfter(line, "after", after),
    oversights: line.match(/ oversights (.*)/)?.[1].split(" ") ?? [],
  };
}

/**
 * @param {Game} game before the move
 * @param {number} move
 * @param {AbortSignal} signal
 */
export async function explain(game, move, signal) {
  const lines = await ask(game, `explain move ${columnLetter(move)} movetime 400`, signal);
  return lines.flatMap((line, i) => parseReason(line, lines[i + 1]));
}

/**
 * @param {Game} empty the board to make it on
 * @param {{ seed: number, length: number, isDefence: boolean }} order
 * @param {AbortSignal} signal
 */
export async function makePuzzle(empty, { seed, length, isDefence }, signal) {
  const command = `puzzle seed ${seed} length ${length}${isDefence ? " defence" : ""}`;
  const lines = await ask(empty, command, signal);
  const line = lines.find((text) => text.startsWith("puzzle ")) ?? "";
  return empty.play(...listAfter(line, "moves").map(columnOf));
}

export function randomSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}

/**
 * Leaves out what names a better move, which the person is still looking for.
 * @param {Reason[]} reasons
 */
export function withoutSpoilers(reasons) {
  return reasons.filter(({ better }) => better === undefined);
}
