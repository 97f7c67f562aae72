// Analysis: the outlook of each column, the reasons for the last move and for the best, the review.

import { explain, search } from "../engine/questions.js";
import { cellName, columnName, SWAP } from "../game/game.js";
import { describe } from "../game/outlook.js";
import { inWords, signOf } from "../game/verdict.js";
import { current, startGame, update } from "../store.js";
import { explore, seek, sharedLength } from "../timeline.js";
import { showColumns, showOutlooks } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatus } from "../view/messages.js";
import { showNote } from "../view/notes.js";
import { Outlooks } from "./outlooks.js";
import { askForRetry, isRetrying, judgeRetry } from "./retry.js";
import {
  FULL_REVIEW,
  judgeLastMove,
  QUICK_REVIEW,
  Review,
  reopenLastMove,
  verdictOnLastMove,
} from "./review.js";
import { showVariations } from "./variations.js";

/** Further rounds on the columns are long, so they wait for the quick review. */
const QUICK_ROUNDS = 3;

/** Whether the person has asked to spare the processor those long rounds. */
let isResting = false;

function toggleRest() {
  isResting = !isResting;
  update({});
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 * @returns {Promise<() => void>} shows it again, as the review may have learnt more
 */
async function explainLastMove({ state, opening }, signal) {
  const { game } = state;
  const [last] = game.landings.slice(-1);
  if (!last) return () => {};
  const before = game.upTo(-1);
  if (game.moves.length <= Math.min(opening, sharedLength(state))) {
    const whose = game.moves.length <= game.swapMoves() ? "the swap rule’s" : "the match’s";
    showNote({ title: `The last move, ${cellName(last)}, is part of ${whose} opening` });
    return () => {};
  }
  await judgeLastMove(game, QUICK_REVIEW, signal);
  const reasons = await explain(before, last.column, signal);
  let shown = "";
  const show = () => {
    const verdict = verdictOnLastMove(game);
    const title = `The last move, ${cellName(last)}, ${verdict && inWords(verdict)}`;
    const subject = { before, move: last.column, isPlayed: true, reasons };
    if (title !== shown) showNote({ title, tone: signOf(verdict) ? "bad" : "", subject });
    shown = title;
  };
  show();
  return show;
}

/**
 * @param {import("../game/game.js").Game} game
 * @param {AbortSignal} signal
 */
async function adviseOnSwap(game, signal) {
  const { move } = await search(game, { movetime: 400 }, signal);
  const reasons = await explain(game, move, signal);
  const title = move === SWAP ? "Swap" : `Do not swap: play ${columnName(move)}`;
  showNote({ title, subject: { before: game, move, isPlayed: false, reasons } }, 1);
}

/**
 * @param {Outlooks} outlooks
 * @param {AbortSignal} signal
 */
async function explainBestMove(outlooks, signal) {
  const { game } = outlooks;
  const [best] = outlooks.ranking();
  if (!best) return;
  if (game.offersSwap) return adviseOnSwap(game, signal);
  const { move, outlook } = best;
  const reasons = await explain(game, move, signal);
  const label = outlooks.openMoves().length === 0 ? "Best now" : "Best so far";
  const title = `${label}: ${columnName(move)}${outlook.isProven ? "" : ","} ${describe(outlook)}`;
  const isLong = outlooks.rounds >= QUICK_ROUNDS && !outlooks.isFinished();
  const actions = isLong ? { [isResting ? "Think on" : "Stop thinking"]: toggleRest } : {};
  showNote({ title, subject: { before: game, move, isPlayed: false, reasons }, actions }, 1);
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function analyse(review, signal) {
  const { game } = review.state;
  const outlooks = Outlooks.of(game);
  const show = () => showOutlooks(outlooks.byColumn);
  const deepen = async (/** @type {number} */ rounds) => {
    while (!outlooks.isFinished() && outlooks.rounds < rounds) {
      await outlooks.deepen(show, signal);
      await explainBestMove(outlooks, signal);
    }
  };
  show();
  if (outlooks.rounds === 0) await outlooks.deepen(show, signal);
  const showLastMove = await explainLastMove(review, signal);
  review.show();
  await explainBestMove(outlooks, signal);
  await Promise.all([deepen(QUICK_ROUNDS), review.run(QUICK_REVIEW, signal)]);
  review.rememberMistakes();
  if (isResting) return;
  await Promise.all([deepen(QUICK_ROUNDS + 1), review.run(FULL_REVIEW, signal)]);
  showLastMove();
  await deepen(Number.POSITIVE_INFINITY);
  if (game.isOver || outlooks.openMoves().length > 0) return;
  // The table now holds a proof of this position, on which the moves to and from it depend.
  for (const after of [game, game.play(...review.state.next.slice(0, 1))]) reopenLastMove(after);
  await review.run(FULL_REVIEW, signal);
  if (game.moves.length > 0) await judgeLastMove(game, FULL_REVIEW, signal);
  showLastMove();
}

/** @type {import("../store.js").Show} */
export async function showAnalysis(state, signal) {
  const { game, next, retry } = state;
  const review = new Review(state);
  showStatus(game);
  showColumns(game, (move) =>
    update({ ...explore(current(), move), retry: retry === game.moves.length + 1 ? retry : 0 }),
  );
  review.show();
  for (const id of ["first", "back"]) enable(id, game.moves.length > 0);
  for (const id of ["forward", "last"]) enable(id, next.length > 0);
  showVariations(state);
  if (!isRetrying(review)) return analyse(review, signal);
  if (game.moves.length < retry) askForRetry(review);
  await review.run(QUICK_REVIEW, signal);
  if (game.moves.length === retry) await judgeRetry(review, signal);
}

export function connectAnalysis() {
  const step = (/** @type {number} */ moves) => () =>
    update(seek(current(), current().game.moves.length + moves));
  onPress("first", step(Number.NEGATIVE_INFINITY));
  onPress("back", step(-1));
  onPress("forward", step(1));
  onPress("last", step(Number.POSITIVE_INFINITY));
  onPress("clear", () => startGame(current().game.cleared()));
}
