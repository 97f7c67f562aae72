// The one state of the page. Every change goes into the address, stops the engine's work on the
// old state and shows the new one from scratch.

import { readAddress, writeAddress } from "./address.js";
import { NO_STUDY } from "./game/study.js";
import { recall, remember, rememberLatest } from "./memory.js";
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
/** Whether the address on show is still to be kept for the Back button. */
let mustPush = false;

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
 * @param {"push" | "replace"} [method] of putting it in the address
 */
function enter(next, method) {
  state = next;
  work.abort();
  work = new AbortController();
  showError(undefined);
  mustPush = method === "push" || (mustPush && method === "replace");
  if (method) record();
  untilChange(show);
}

/** The address of the present state, which the browser's own may lag behind. */
export function address() {
  return location.href.split(/[?#]/)[0] + writeAddress(state);
}

/**
 * Browsers refuse a burst of changes, as from a key held down: Chromium in silence, and Safari and
 * Firefox by throwing. So a change is made again until it has taken effect.
 */
function record() {
  clearTimeout(addressTimer);
  remember({ address: writeAddress(state) });
  const isRecorded = () => location.hash === writeAddress(state);
  try {
    if (!isRecorded()) history[mustPush ? "pushState" : "replaceState"](null, "", address());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (isRecorded()) mustPush = false;
  else addressTimer = setTimeout(record, 1000);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  enter({ ...state, ...changes }, "replace");
}

/**
 * Like `update`, but the browser's Back button undoes it.
 * @param {Partial<State>} changes
 */
export function navigate(changes) {
  enter({ ...state, ...changes }, "push");
}

/**
 * Takes in a note or a name as it is typed. Nothing is shown anew, and the engine works on.
 * @param {State["study"]} study
 */
export function amend(study) {
  state = { ...state, study };
  record();
}

/** Keeps the present game among the earlier ones, unless it is an exercise or has no moves. */
export function shelveGame() {
  const { mode, game, next } = state;
  if (!["puzzles", "learn"].includes(mode) && game.moves.length + next.length > 0)
    rememberLatest("games", writeAddress(state));
}

/** The level and the side that the person has chosen. */
export function ownSettings() {
  const { level, side } = state.usual ?? state;
  return { level, side };
}

/**
 * Leaves the present game for another, in which the person has the move.
 * @param {import("./game/game.js").Game} game
 * @param {Partial<State>} changes
 */
export function startGame(game, changes = {}) {
  shelveGame();
  const line = {
    game,
    next: [],
    main: [],
    study: NO_STUDY,
    opening: 0,
    first: 0,
    retry: 0,
    from: 0,
  };
  const players = { level: ownSettings().level, side: game.seat, wasAgainstComputer: false };
  navigate({ ...line, ...players, usual: undefined, ...changes });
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
  const { address } = recall();
  if (address && !location.hash && !location.search) history.replaceState(null, "", address);
  else if (
    address &&
    address !== location.hash &&
    /moves=|next=/.test(address) &&
    !/mode=(puzzles|learn)/.test(address)
  )
    rememberLatest("games", address);
  followAddress();
}
