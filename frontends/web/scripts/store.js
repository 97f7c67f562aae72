// The one state of the page. Every change goes into the address, stops the engine's work on the
// old state and shows the new one from scratch.

import { readAddress, writeAddress } from "./address.js";
import { showError } from "./view/messages.js";

/**
 * @typedef {import("./address.js").State} State
 * @typedef {(state: State, signal: AbortSignal) => Promise<void>} Show
 */

/** @type {State} */
let state;
/** @type {Show} */
let show;
let work = new AbortController();
let addressTimer = 0;

export function current() {
  return state;
}

/**
 * Runs `task` until the state changes, and shows its failure.
 * @param {Show} task
 */
export function untilChange(task) {
  const { signal } = work;
  task(state, signal).catch((error) => signal.aborted || showError(error));
}

/**
 * @param {State} next
 * @param {"pushState" | "replaceState"} [method] of putting it in the address
 */
function enter(next, method) {
  state = next;
  work.abort();
  work = new AbortController();
  showError(undefined);
  try {
    if (method) record(method);
  } finally {
    untilChange(show);
  }
}

/**
 * Browsers refuse a burst of changes, as from a key held down, so the last is made again later.
 * @param {"pushState" | "replaceState"} method
 */
function record(method) {
  clearTimeout(addressTimer);
  const hash = writeAddress(state);
  if (hash === location.hash) return;
  addressTimer = setTimeout(() => record("replaceState"), 1000);
  history[method](null, "", location.href.split(/[?#]/)[0] + hash);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  enter({ ...state, ...changes }, "replaceState");
}

/**
 * Like `update`, but the browser's Back button undoes it.
 * @param {Partial<State>} changes
 */
export function navigate(changes) {
  enter({ ...state, ...changes }, "pushState");
}

/**
 * Leaves the present game for another, in which the person has the move.
 * @param {import("./game/game.js").Game} game
 * @param {Partial<State>} changes
 */
export function startGame(game, changes = {}) {
  navigate({ game, next: [], main: [], retry: 0, side: game.turn, ...changes });
}

/** A bad address stays as it is, so that it can be corrected. */
function followAddress() {
  clearTimeout(addressTimer);
  try {
    enter(readAddress(location));
  } catch (error) {
    enter(readAddress({ hash: "", search: "" }));
    showError(error, "The address cannot be read");
  }
}

/** @param {Show} showState */
export function openStore(showState) {
  show = showState;
  addEventListener("popstate", followAddress);
  followAddress();
}
