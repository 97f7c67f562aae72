// Another go at a mistake of the review, with the outlooks hidden.

import { explain, withoutSpoilers } from "../engine/questions.js";
import { cellName, PLAYER_NAMES } from "../game/game.js";
import { isSlip } from "../game/review.js";
import { update } from "../store.js";
import { showNote } from "../view/notes.js";
import { inWords, judge, verdictOn } from "./review.js";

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
  const title = `Find a better move for ${PLAYER_NAMES[landing.player]} than ${cellName(landing)}`;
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
  for (const position of [game, before]) await judge(position, 1000, signal);
  const verdict = verdictOn(before, game);
  if (!verdict) return;
  const move = game.moves[index];
  const holds = !isSlip(verdict.grade);
  const reasons = await explain(before, move, signal);
  const next = review.slips().find((slip) => slip > index);
  const opening = verdict.played.isProven ? (holds ? "That holds: " : "Not yet: ") : "";
  showNote({
    title: `${opening}${cellName(game.landings[index])} ${inWords(verdict)}`,
    tone: holds ? "good" : "bad",
    subject: {
      before,
      move,
      isPlayed: true,
      reasons: withoutSpoilers(reasons),
    },
    actions: {
      ...(!holds && { "Try again": () => review.retry(index) }),
      ...(next && { "Next mistake": () => review.retry(next) }),
      Done: endRetry,
    },
  });
}
