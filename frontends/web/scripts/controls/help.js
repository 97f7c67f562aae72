// The help dialog, with a console in which to speak the protocol to an engine of its own.

import { EngineClient } from "../engine/client.js";
import { byId, onPress } from "../view/dom.js";

const MOST_CHARACTERS = 20_000;

const engine = new EngineClient();
const dialog = byId("help-dialog", HTMLDialogElement);
const input = byId("command", HTMLInputElement);
const log = byId("console-log");
let work = new AbortController();

/** @param {string} line */
function print(line) {
  log.textContent = `${log.textContent}${line}\n`.slice(-MOST_CHARACTERS);
  log.scrollTop = log.scrollHeight;
}

function stop() {
  work.abort();
  work = new AbortController();
}

/** @param {string} command */
function send(command) {
  print(`> ${command}`);
  if (command === "stop") return stop();
  const { signal } = work;
  engine.run([command], signal, print).catch((error) => signal.aborted || print(error.message));
}

export function connectHelp() {
  onPress("help", () => dialog.showModal());
  dialog.onclose = stop;
  byId("console").onsubmit = (event) => {
    event.preventDefault();
    send(input.value.trim());
    input.value = "";
  };
}
