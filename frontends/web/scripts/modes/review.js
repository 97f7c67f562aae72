// The review of the main line: its graph, each player's accuracy and the mistakes.

import { hasComputer, writeAddress } from "../address.js";
import { grade } from "../engine/questions.js";
import { cellName } from "../game/game.js";
import { afterMove, isExact } from "../game/outlook.js";
import { NO_STUDY, noteAt } from "../game/study.js";
import { inWords, signOf, summarise } from "../game/verdict.js";
import { rememberLatest } from "../memory.js";
import { current, update } from "../store.js";
import { mainLine, seek, seekInMain, sharedLength, wholeLine } from "../timeline.js";
import { revealBoard } from "../view/board.js";
import { playerName } from "../view/colours.js";
import { button, byId, discIcon, html, refill } from "../view/dom.js";
import { showGraph } from "../view/graph.js";
import { showMoves } from "../view/move-list.js";

/**
 * @typedef {import("../address.js").State} State
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/verdict.js").Verdict} Verdict
 */

/** Milliseconds for each move, in the two passes of the review. */
export const QUICK_REVIEW = 100;
export const FULL_REVIEW = 1000;

const MOST_MOMENTS = 3;

/**
 * By position and move, with the milliseconds that each was given.
 * @type {Map<string, { verdict: Verdict, movetime: number }>}
 */
const judged = new Map();

/** @param {Game} game */
function keyOfLastMove(game) {
  return `${game.key} ${game.moves[game.moves.length - 1]}`;
}

/** @param {Game} game */
export function verdictOnLastMove(game) {
  return judged.get(keyOfLastMove(game))?.verdict;
}

/**
 * From 0, with two estimates, to 4, with nothing left to find out.
 * @param {Verdict} verdict
 */
function certainty({ best, played }) {
  return [best.isProven, played.isProven, isExact(best), isExact(played)].filter(Boolean).length;
}

/**
 * @param {Game} game
 * @param {number} movetime
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it took a search
 */
export async function judgeLastMove(game, movetime, signal) {
  const old = judged.get(keyOfLastMove(game));
  if (old && (certainty(old.verdict) === 4 || old.movetime >= movetime)) return false;
  const verdict = await grade(game.upTo(-1), game.moves[game.moves.length - 1], movetime, signal);
  const isStepBack = old && certainty(old.verdict) > certainty(verdict);
  judged.set(keyOfLastMove(game), { verdict: isStepBack ? old.verdict : verdict, movetime });
  return true;
}

/**
 * Has the move judged again, for when the engine's table has learnt more.
 * @param {Game} game
 */
export function reopenLastMove(game) {
  const old = judged.get(keyOfLastMove(game));
  if (old) old.movetime = 0;
}

export class Review {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.game = mainLine(state);
    const opening = Math.max(state.opening, this.game.swapMoves());
    this.opening = Math.min(opening, this.game.moves.length);
    this.positions = [...this.game.moves.keys(), this.game.moves.length].map((length) =>
      this.game.upTo(length),
    );
  }

  /** The moves of the opening were prescribed, or chosen to be fair, so they get none. */
  verdicts() {
    return this.positions
      .slice(1)
      .map((after, i) => (i < this.opening ? undefined : verdictOnLastMove(after)));
  }

  /** The moves that a person played and could have played better, in the order of play. */
  #ownFaults() {
    return this.verdicts().flatMap((verdict, index) => {
      const before = this.positions[index];
      if (!verdict?.weight || (hasComputer(this.state) && before.seat !== this.state.side))
        return [];
      const cell = `${before.turn} ${verdict.bestMove} ${before.stacks[verdict.bestMove]?.length}`;
      return [{ index, weight: verdict.weight, cell }];
    });
  }

  /** Those that the engine weighs most. Faults that passed over the same cell count as one. */
  moments() {
    const faults = this.#ownFaults().sort((a, b) => b.weight - a.weight);
    return faults
      .filter((fault) => faults.find(({ cell }) => cell === fault.cell) === fault)
      .slice(0, MOST_MOMENTS)
      .map(({ index, cell }) => ({
        index,
        times: faults.filter((each) => each.cell === cell).length,
      }));
  }

  /** The indices of the moments, and then those of the person's other faults. */
  retries() {
    return [...new Set([...this.moments(), ...this.#ownFaults()].map(({ index }) => index))];
  }

  /** Keeps the moments in which a result was lost, for the puzzles. */
  rememberMistakes() {
    for (const { index } of this.moments().reverse()) {
      if (this.verdicts()[index]?.grade !== "mistake") continue;
      const position = { game: this.positions[index], next: [], main: [], study: NO_STUDY };
      const settings = { mode: "two-players", level: 3, opening: 0, retry: 0, usual: undefined };
      rememberLatest("mistakes", writeAddress({ ...this.state, ...position, ...settings }));
    }
  }

  /** The index of the last mistake, or of the last move that looks like one; otherwise -1. */
  decidingMove() {
    const grades = this.verdicts().map((verdict) => verdict?.grade);
    return Math.max(grades.lastIndexOf("mistake"), grades.lastIndexOf("doubtful"));
  }

  /** @param {number} index */
  retry(index) {
    update({ ...seekInMain(this.state, index), main: [], opening: this.opening, retry: index + 1 });
    revealBoard();
  }

  /**
   * From the end, so that each search finds the later positions in the engine's table.
   * @param {number} movetime for each move
   * @param {AbortSignal} signal
   */
  async run(movetime, signal) {
    for (const after of this.positions.slice(this.opening + 1).reverse())
      if (await judgeLastMove(after, movetime, signal)) this.show();
  }

  /**
   * Judges only as far back as `decidingMove`, and shows nothing.
   * @param {AbortSignal} signal
   */
  async findDecidingMove(signal) {
    for (let length = this.game.moves.length; length > this.opening; length--) {
      await judgeLastMove(this.positions[length], FULL_REVIEW / 2, signal);
      if (this.decidingMove() === length - 1) return length - 1;
    }
    return -1;
  }

  show() {
    const { state, game } = this;
    const verdicts = this.verdicts();
    const signs = verdicts.map(signOf);
    const [played, shared] = [state.game.moves.length, sharedLength(state)];
    const line = wholeLine(state);
    const noteAfter = (/** @type {number} */ length) =>
      noteAt(current().study, line.moves.slice(0, length));
    showMoves(line, played, { seek: (to) => update(seek(state, to)), shared, signs, noteAfter });
    byId("review-card").hidden = game.moves.length === this.opening;

    const outlookAfter = (/** @type {Verdict | undefined} */ verdict) =>
      verdict && afterMove(verdict.played);
    const points = this.positions.map((position, i) => ({
      turn: position.turn,
      isOver: position.isOver,
      // Before the choice an outlook is a player's, and not a colour's.
      outlook: position.isBeforeChoice
        ? undefined
        : (verdicts[i]?.best ?? outlookAfter(verdicts[i - 1])),
      followsSlip: Boolean(signs[i - 1]),
    }));
    showGraph(points, Math.min(played, shared), (to) => update(seekInMain(state, to)));
    refill(byId("accuracy"), ...[0, 1].map((player) => this.#summary(player, verdicts)));
    const retries = this.retries();
    const items = verdicts.flatMap((verdict, i) => this.#mistake(i, verdict, retries.includes(i)));
    const moments = this.moments().flatMap(({ index, times }) =>
      this.#mistake(index, verdicts[index], true, times),
    );
    refill(byId("moments"), ...moments);
    refill(byId("mistakes"), ...items);
    byId("mistakes-card").hidden = items.length === 0;
    byId("mistakes-count").textContent = `The full list (${items.length})`;
  }

  /**
   * @param {number} player
   * @param {(Verdict | undefined)[]} verdicts
   */
  #summary(player, verdicts) {
    const own = verdicts.filter(
      (_, i) => i >= this.opening && this.game.landings[i].player === player,
    );
    const phrases = own.includes(undefined)
      ? ["reviewing…"]
      : summarise(own.flatMap((each) => each ?? []));
    const spans = phrases.map((text, i) =>
      html("span", {}, i < phrases.length - 1 ? `${text}, ` : text),
    );
    const name = html("b", {}, playerName(player));
    return html(
      "li",
      {},
      discIcon(player),
      html("span", {}, name, " ", html("small", {}, ...spans)),
    );
  }

  /**
   * @param {number} index
   * @param {Verdict | undefined} verdict
   * @param {boolean} offersRetry
   * @param {number} times that the player passed over the same better move
   */
  #mistake(index, verdict, offersRetry, times = 1) {
    if (!verdict || !signOf(verdict)) return [];
    const landing = this.game.landings[index];
    const name = `${this.game.moveNumber(index)}. ${playerName(landing.player)} ${cellName(landing)}`;
    const show = button(
      () => {
        update(seekInMain(this.state, index + 1));
        revealBoard();
      },
      { class: "mistake", "data-key": `show ${index}` },
      discIcon(landing.player),
      html(
        "span",
        {},
        html("b", {}, name),
        ` ${inWords(verdict)}${times > 1 ? `, ${times} times over` : ""}`,
      ),
    );
    const retry = button(
      () => this.retry(index),
      { class: "button", "aria-label": `Retry ${name}`, "data-key": `retry ${index}` },
      "Retry",
    );
    return [html("li", {}, show, ...(offersRetry ? [retry] : []))];
  }
}
