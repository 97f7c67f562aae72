// Finds the outlook of each column. The columns take ever longer turns, so that a hard one holds
// up no other, and the engine's table carries the work from turn to turn.

import { search } from "../engine/questions.js";
import { isExact, merit } from "../game/outlook.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/outlook.js").Outlook} Outlook
 */

/** In milliseconds. */
const TURNS = [30, 120, 400, 1500, 5000, 15_000, 60_000, 240_000];

/**
 * By position, so that stepping back to one goes on where it left off.
 * @type {Map<string, Outlooks>}
 */
const known = new Map();

export class Outlooks {
  /** @type {(Outlook | undefined)[]} */
  byColumn = [];
  rounds = 0;

  /** @param {Game} game */
  static of(game) {
    const outlooks = known.get(game.key) ?? new Outlooks(game);
    known.set(game.key, outlooks);
    return outlooks;
  }

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Those that are known so far, best first, and among equals the most central. */
  ranking() {
    const offCentre = (/** @type {number} */ move) => Math.abs(2 * move + 1 - this.game.width);
    return this.byColumn
      .flatMap((outlook, move) => (outlook ? [{ move, outlook }] : []))
      .sort(
        (a, b) =>
          merit(b.outlook) - merit(a.outlook) ||
          b.outlook.value - a.outlook.value ||
          offCentre(a.move) - offCentre(b.move),
      );
  }

  openMoves() {
    return this.game.legalMoves().filter((move) => !isExact(this.byColumn[move]));
  }

  isFinished() {
    return this.rounds === TURNS.length || this.openMoves().length === 0;
  }

  /**
   * Gives each open column one turn.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  async deepen(onChange, signal) {
    const learn = (/** @type {import("../engine/questions.js").Choice} */ { move, outlook }) => {
      if (outlook.isProven || !this.byColumn[move]?.isProven) this.byColumn[move] = outlook;
      onChange();
    };
    // The first estimates of a turn are shallower than the last of the turn before.
    const onProgress = (/** @type {import("../engine/questions.js").Choice} */ choice) =>
      choice.outlook.isProven && learn(choice);
    for (const only of this.openMoves())
      learn(await search(this.game, { movetime: TURNS[this.rounds], only, onProgress }, signal));
    this.rounds++;
  }
}
