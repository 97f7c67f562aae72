// Another go at a mistake of the review, with the outlooks hidden.

import { explain, withoutSpoilers } from "../engine/questions.js";
import { cellName } from "../game/game.js";
import { inWords } from "../game/verdict.js";
import { update } from "../store.js";
import { playerName } from "../view/colours.js";
import { showNote } from "../view/notes.js";
import { FULL_REVIEW, judgeLastMove, verdictOnLastMove } from "./review.js";

/** @typedef {import("./review.js").Review} Review */

/**
 * Whether the board is just before or just after the move that is being retried.
 * @param {Review} review
 */
export function isRetrying({ state: { game, retry }, game: main }) {
  return retry > 0 && retry <= main.moves.length && [0, 1].includes(retry - game.moves.length);
}

function endRetry() {
  update({ retry: 0 });
}

/** @param {Review} review */
export function askForRetry({ game, state }) {
  const landing = game.landings[state.retry - 1];
  const title = `Find a better move for ${playerName(landing.player)} than ${cellName(landing)}`;
  showNote({ title, actions: { "Show the answer": endRetry } });
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export async function judgeRetry(review, signal) {
  const { game, retry } = review.state;
  const index = retry - 1;
  const before = game.upTo(index);
  await judgeLastMove(game, FULL_REVIEW, signal);
  const verdict = verdictOnLastMove(game);
  if (!verdict) return;
  const move = game.moves[index];
  const holds = verdict.weight === 0;
  const reasons = await explain(before, move, signal);
  const retries = review.retries();
  const next = retries[retries.indexOf(index) + 1];
  const opening = verdict.played.isProven ? (holds ? "That holds: " : "Not yet: ") : "";
  showNote({
    title: `${opening}${cellName(game.landings[index])} ${inWords(verdict)}`,
    tone: holds ? "good" : "bad",
    subject: {
      before,
      move,
      isPlayed: true,
      reasons: holds ? reasons : withoutSpoilers(reasons),
    },
    actions: {
      ...(!holds && { "Try again": () => review.retry(index) }),
      ...(next !== undefined && next !== index && { "Next mistake": () => review.retry(next) }),
      Done: endRetry,
    },
  });
}
