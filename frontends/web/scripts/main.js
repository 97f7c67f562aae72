import { connectEditor } from "./controls/editor.js";
import { connectFiles } from "./controls/files.js";
import { connectHelp } from "./controls/help.js";
import { connectKeyboard } from "./controls/keyboard.js";
import { connectSettings, showSettings } from "./controls/settings.js";
import { connectTheme } from "./controls/theme.js";
import { loadNotation } from "./game/notation.js";
import { connectAnalysis, showAnalysis } from "./modes/analyse.js";
import { connectDrill } from "./modes/drill.js";
import { connectLessons, showLesson } from "./modes/learn.js";
import { connectPlay, showPlay } from "./modes/play.js";
import { connectPuzzles, showPuzzle } from "./modes/puzzles.js";
import { connectVariations } from "./modes/variations.js";
import { openStore } from "./store.js";
import { setFirstColour } from "./view/colours.js";
import { byId } from "./view/dom.js";
import { showError } from "./view/messages.js";
import { showPosition } from "./view/notes.js";

/** @type {Record<string, import("./store.js").Show>} */
const MODES = {
  play: showPlay,
  "two-players": showPlay,
  analyse: showAnalysis,
  puzzles: showPuzzle,
  learn: showLesson,
};

/** @type {import("./store.js").Show} */
async function show(state, signal) {
  setFirstColour(state.first);
  showSettings(state);
  showPosition(state.game);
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
  connectVariations();
  connectEditor();
  connectDrill();
  connectLessons();
  connectPuzzles();
  openStore(show);
}

start()
  .catch((error) => showError(error, "This browser cannot run Fourfold"))
  .finally(() => document.body.classList.remove("loading"));
