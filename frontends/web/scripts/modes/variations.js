// In Analyse: the variations beside the game, the note on the position, and the players' names.

import { cellName } from "../game/game.js";
import {
  noteAt,
  startsWith,
  variationsOf,
  withNote,
  withoutBranch,
  withTag,
} from "../game/study.js";
import { amend, current, navigate, update } from "../store.js";
import {
  commonLength,
  goTo,
  mainLine,
  promote,
  seekInMain,
  sharedLength,
  wholeLine,
} from "../timeline.js";
import { playerName } from "../view/colours.js";
import { button, byId, html, onPress, refill, setAttributes } from "../view/dom.js";

/** @typedef {import("../address.js").State} State */

const NAME_TAGS = ["White", "Black"];
const MOVES_SHOWN = 6;

const note = byId("note", HTMLInputElement);
const names = NAME_TAGS.map((tag) => byId(`name-${tag}`, HTMLInputElement));

/**
 * How many moves a line shares with the game, or with one of the others.
 * @param {number[]} line
 * @param {number[][]} others
 */
function forkOf(line, others) {
  return Math.max(...others.map((other) => commonLength(line, other)));
}

/** @param {State} state */
function itemsOf(state) {
  const main = mainLine(state).moves;
  const lines = variationsOf(state.study, main).sort(
    (a, b) => commonLength(a, main) - commonLength(b, main) || String(a).localeCompare(String(b)),
  );
  return lines.map((moves, i) => {
    const fork = forkOf(moves, [main, ...lines.slice(Math.max(i - 1, 0), i)]);
    const line = state.game.upTo(0).play(...moves);
    const cells = line.landings
      .slice(fork, fork + MOVES_SHOWN)
      .map(cellName)
      .join(" ");
    const number = `${line.moveNumber(fork)}${line.turnOf(fork) % 2 ? "…" : "."}`;
    const attributes = {
      "aria-current": String(moves) === String(wholeLine(state).moves),
      "data-key": i,
      class: fork > commonLength(moves, main) ? "move inner" : "move",
    };
    const label = `${number} ${cells}${moves.length > fork + MOVES_SHOWN ? " …" : ""}`;
    return html(
      "li",
      {},
      button(() => update(goTo(current(), moves, fork + 1)), attributes, label),
    );
  });
}

/** @param {State} state */
export function showVariations(state) {
  const { game, study, main, retry } = state;
  const items = itemsOf(state);
  refill(byId("variations"), ...items);
  byId("variations-card").hidden = retry > 0 || (items.length === 0 && main.length === 0);
  byId("variation-actions").hidden = main.length === 0;
  const [last] = game.landings.slice(-1);
  setAttributes(note, { placeholder: `A note on ${last ? cellName(last) : "the start"}` });
  note.value = noteAt(study, game.moves);
  for (const [seat, name] of names.entries()) {
    setAttributes(name, { placeholder: playerName(seat) });
    name.value = new Map(study.tags).get(NAME_TAGS[seat]) ?? "";
  }
}

/** Only the moves that no other line shares are lost, and the browser's Back button restores them. */
function deleteLine() {
  const state = current();
  const [line, main] = [wholeLine(state).moves, mainLine(state).moves];
  const others = variationsOf(state.study, main).filter((each) => !startsWith(each, line));
  const fork = forkOf(line, [main, ...others]);
  const study = withoutBranch(state.study, line.slice(0, fork + 1));
  navigate({ ...seekInMain(state, sharedLength(state)), study });
}

export function connectVariations() {
  onPress("return", () => update(seekInMain(current(), sharedLength(current()))));
  onPress("keep", () => navigate(promote(current())));
  onPress("delete-line", deleteLine);
  note.oninput = () => amend(withNote(current().study, current().game.moves, note.value.trim()));
  for (const [seat, name] of names.entries())
    name.oninput = () => amend(withTag(current().study, NAME_TAGS[seat], name.value.trim()));
}
