import { connectFiles } from "./controls/files.js";
import { connectHelp } from "./controls/help.js";
import { connectKeyboard } from "./controls/keyboard.js";
import { connectSettings, showSettings } from "./controls/settings.js";
import { connectTheme } from "./controls/theme.js";
import { loadNotation } from "./game/notation.js";
import { connectAnalysis, showAnalysis } from "./modes/analyse.js";
import { connectPlay, showPlay } from "./modes/play.js";
import { connectPuzzles, showPuzzle } from "./modes/puzzles.js";
import { openStore } from "./store.js";
import { showBoard } from "./view/board.js";
import { byId } from "./view/dom.js";
import { showError } from "./view/messages.js";
import { clearNotes } from "./view/notes.js";

/** @type {Record<string, import("./store.js").Show>} */
const MODES = {
  play: showPlay,
  "two-players": showPlay,
  analyse: showAnalysis,
  puzzles: showPuzzle,
};

/** @type {import("./store.js").Show} */
async function show(state, signal) {
  showSettings(state);
  showBoard(state.game);
  clearNotes();
  await MODES[state.mode](state, signal);
}

async function start() {
  connectTheme();
  await loadNotation(byId("notation-wasm").textContent ?? "");
  connectSettings();
  connectFiles();
  connectHelp();
  connectKeyboard();
  connectPlay();
  connectAnalysis();
  connectPuzzles();
  openStore(show);
}

start()
  .catch((error) => showError(error, "This browser cannot run Fourfold"))
  .finally(() => document.body.classList.remove("loading"));
