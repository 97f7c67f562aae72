// The dialog for setting up a position. The C reader says why one is impossible.

import { cellName } from "../game/game.js";
import { parseGame } from "../game/notation.js";
import { current, startGame } from "../store.js";
import { COLOUR_NAMES, colourOf } from "../view/colours.js";
import { button, byId, enable, html, onPress, refill } from "../view/dom.js";
import { showError } from "../view/messages.js";

const EMPTY = -1;

const dialog = byId("editor-dialog", HTMLDialogElement);
const firstChoice = byId("editor-first", HTMLSelectElement);
/** @type {number[][]} colours, by row from the top and by column */
let rows = [];

/** Throws the cause if the position is impossible. */
function position() {
  const { size, connect } = current().game;
  const first = Number(firstChoice.value);
  const letters = rows.map((row) =>
    row.map((colour) => (colour === EMPTY ? "." : "ry"[colour ^ first])).join(""),
  );
  const [own, other] = [first, 1 - first].map(
    (colour) => rows.flat().filter((each) => each === colour).length,
  );
  if (own - other !== 0 && own - other !== 1)
    throw new Error(
      `${COLOUR_NAMES[first]} started, so it needs as many discs as ${COLOUR_NAMES[1 - first]} or one more, but it has ${own} against ${other}`,
    );
  return parseGame(size, String(connect), "0", `${letters.join("/")} ${"ry"[own - other]}`);
}

/**
 * @param {number} y from the top
 * @param {number} column
 */
function cellButton(y, column) {
  const colour = rows[y][column];
  const name = cellName({ column, row: rows.length - 1 - y });
  const cycle = () => {
    rows[y][column] = colour === 1 ? EMPTY : colour + 1;
    show();
  };
  const label = `${name}, ${COLOUR_NAMES[colour] ?? "empty"}`;
  return button(
    cycle,
    { class: `player-${colour}`, "aria-label": label, "data-key": name },
    "●◆"[colour] ?? "",
  );
}

function show() {
  const cells = rows.map((row, y) => html("div", {}, ...row.map((_, x) => cellButton(y, x))));
  refill(byId("editor-board"), ...cells);
  let cause;
  try {
    position();
  } catch (error) {
    cause = error;
  }
  showError(cause, "This position is impossible", "editor-error");
  enable("editor-submit", !cause);
}

function open() {
  const { game, first } = current();
  rows = Array.from({ length: game.height }, (_, y) =>
    game.stacks
      .map((stack) => stack[game.height - 1 - y])
      .map((player) => (player === undefined ? EMPTY : colourOf(player))),
  );
  firstChoice.value = `${first}`;
  dialog.showModal();
  show();
}

export function connectEditor() {
  onPress("edit", open);
  firstChoice.onchange = show;
  onPress("editor-clear", () => {
    for (const row of rows) row.fill(EMPTY);
    show();
  });
  onPress("editor-submit", () => {
    startGame(position(), { first: Number(firstChoice.value) });
    dialog.close();
  });
}
