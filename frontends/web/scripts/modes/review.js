// The review of the real game: its graph, each player's accuracy and the mistakes.

import { search } from "../engine/questions.js";
import { cellName, PLAYER_NAMES } from "../game/game.js";
import { isExact } from "../game/outlook.js";
import { accuracy, grade, isSlip, outlookOfFinished, outlookOfLastMove } from "../game/review.js";
import { update } from "../store.js";
import { mainLine, seek, seekInMain, sharedLength, wholeLine } from "../timeline.js";
import { revealBoard } from "../view/board.js";
import { button, byId, discIcon, html, refill } from "../view/dom.js";
import { showGraph } from "../view/graph.js";
import { moveNumber, showMoves } from "../view/move-list.js";

/**
 * @typedef {import("../address.js").State} State
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/outlook.js").Outlook} Outlook
 * @typedef {{ grade: import("../game/review.js").Grade, best: Outlook, played: Outlook }} Verdict
 */

const RESULTS = ["a loss", "a draw", "a win"];

/**
 * By position, with the milliseconds that each was given.
 * @type {Map<string, import("../engine/questions.js").Choice & { movetime: number }>}
 */
const judged = new Map();

/** @param {Game} game */
function outlookOf(game) {
  return outlookOfFinished(game) ?? judged.get(game.key)?.outlook;
}

/**
 * @param {Game} game
 * @param {number} movetime
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it took a search
 */
export async function judge(game, movetime, signal) {
  const old = judged.get(game.key);
  if (game.isOver || (old && (isExact(old.outlook) || old.movetime >= movetime))) return false;
  const choice = await search(game, { movetime }, signal);
  const isStepBack = old?.outlook.isProven && !choice.outlook.isProven;
  judged.set(game.key, { ...(isStepBack ? old : choice), movetime });
  return true;
}

/**
 * Takes in what a longer analysis has proven.
 * @param {Game} game
 * @param {import("../engine/questions.js").Choice} best
 */
export function noteProof(game, best) {
  judged.set(game.key, { ...best, movetime: 0 });
}

/**
 * @param {Game} before
 * @param {Game} after
 * @returns {Verdict | undefined} once both have been judged
 */
export function verdictOn(before, after) {
  const [best, reply] = [outlookOf(before), outlookOf(after)];
  if (!best || !reply) return undefined;
  const played = outlookOfLastMove(after, reply);
  const found = grade(best, played);
  // An estimate can fall after the engine's own choice too, but then no better move is known.
  const isChoice = judged.get(before.key)?.move === after.moves[before.moves.length];
  return { grade: found === "doubtful" && isChoice ? "playable" : found, best, played };
}

/**
 * To follow the name of the move.
 * @param {Verdict} verdict
 */
export function inWords({ grade, best, played }) {
  return {
    best: "is best",
    slower: played.value > 0 ? "wins, but more slowly" : "loses sooner",
    kept: `is still ${RESULTS[played.value + 1]}`,
    "missed-win": "misses a win in one",
    "missed-block": "allows a win in one",
    mistake: `turns ${RESULTS[best.value + 1]} into ${RESULTS[played.value + 1]}`,
    doubtful: "looks like a mistake",
    playable: "looks playable",
  }[grade];
}

export class Review {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.game = mainLine(state);
    this.positions = [...this.game.moves.keys(), this.game.moves.length].map((length) =>
      this.game.upTo(length),
    );
  }

  verdicts() {
    return this.game.moves.map((_, i) => verdictOn(this.positions[i], this.positions[i + 1]));
  }

  /** The indices of the moves that are worth a retry. */
  slips() {
    return this.verdicts().flatMap((verdict, i) => (isSlip(verdict?.grade) ? [i] : []));
  }

  /** @param {number} index */
  retry(index) {
    update({ ...seekInMain(this.state, index), retry: index + 1 });
    revealBoard();
  }

  /**
   * From the end, so that each search finds the later positions in the engine's table.
   * @param {number} movetime for each position
   * @param {AbortSignal} signal
   */
  async run(movetime, signal) {
    if (this.game.moves.length === 0) return;
    for (const position of [...this.positions].reverse())
      if (await judge(position, movetime, signal)) this.show();
  }

  show() {
    const { state, game } = this;
    const verdicts = this.verdicts();
    const grades = verdicts.map((verdict) => verdict?.grade);
    const [played, shared] = [state.game.moves.length, sharedLength(state)];
    showMoves(wholeLine(state), played, { seek: (to) => update(seek(state, to)), shared, grades });
    byId("review-card").hidden = game.moves.length === 0;

    const points = this.positions.map((position, i) => ({
      turn: position.turn,
      isOver: position.isOver,
      outlook: outlookOf(position),
      followsSlip: isSlip(grades[i - 1]),
    }));
    showGraph(points, Math.min(played, shared), (to) => update(seekInMain(state, to)));
    refill(byId("accuracy"), ...[0, 1].map((player) => this.#summary(player, grades)));
    refill(byId("mistakes"), ...verdicts.flatMap((verdict, i) => this.#mistake(i, verdict)));
  }

  /**
   * @param {number} player
   * @param {(import("../game/review.js").Grade | undefined)[]} grades
   */
  #summary(player, grades) {
    const own = grades.filter((_, i) => this.game.landings[i].player === player);
    const [share, slips] = [accuracy(own), own.filter(isSlip).length];
    const mistakes = `${slips} mistake${slips === 1 ? "" : "s"}`;
    const text = own.includes(undefined)
      ? "reviewing…"
      : `${Number.isNaN(share) ? "" : `${share}% best, `}${mistakes}`;
    const name = html("b", {}, PLAYER_NAMES[player]);
    return html("li", {}, discIcon(player), html("span", {}, name, " ", html("small", {}, text)));
  }

  /**
   * @param {number} index
   * @param {Verdict | undefined} verdict
   */
  #mistake(index, verdict) {
    if (!verdict || !isSlip(verdict.grade)) return [];
    const landing = this.game.landings[index];
    const name = `${moveNumber(this.game, index)}. ${PLAYER_NAMES[landing.player]} ${cellName(landing)}`;
    const show = button(
      () => {
        update(seekInMain(this.state, index + 1));
        revealBoard();
      },
      { class: "mistake", "data-key": `show ${index}` },
      discIcon(landing.player),
      html("span", {}, html("b", {}, name), ` ${inWords(verdict)}`),
    );
    const retry = button(
      () => this.retry(index),
      { class: "button", "aria-label": `Retry ${name}`, "data-key": `retry ${index}` },
      "Retry",
    );
    return [html("li", {}, show, retry)];
  }
}
