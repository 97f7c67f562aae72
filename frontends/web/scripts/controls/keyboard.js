// The keys. The help dialog lists them.

import { columnOf } from "../game/game.js";
import { current } from "../store.js";
import { drop, moveFocus } from "../view/columns.js";
import { byId } from "../view/dom.js";

/**
 * The buttons that each key presses, where the mode shows them.
 * @type {Record<string, string[]>}
 */
const BUTTONS = {
  ArrowLeft: ["back"],
  ArrowRight: ["forward"],
  Home: ["first"],
  End: ["last"],
  u: ["undo", "back"],
  r: ["redo", "forward"],
  s: ["swap"],
  t: ["hint"],
  x: ["show-threats"],
  "?": ["help"],
};

/**
 * @param {string} key
 * @returns {(() => void) | undefined}
 */
function actionOf(key) {
  const target = BUTTONS[key]?.map((id) => byId(id)).find((button) => !button.closest(".absent"));
  if (target) return () => target.click();
  if (key === "ArrowLeft" || key === "ArrowRight")
    return () => moveFocus(key === "ArrowLeft" ? -1 : 1);
  const column = /^[a-p]$/.test(key) ? columnOf(key) : Number(key) - 1;
  return column >= 0 && column < current().game.width ? () => drop(column) : undefined;
}

export function connectKeyboard() {
  addEventListener("keydown", (event) => {
    const isTyping = document.querySelector("dialog[open], select:focus, input:focus");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionOf(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
