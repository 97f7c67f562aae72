// The engine's side of the conversation. It receives its module as text first, and then `stop` or
// a list of commands. It posts each line that the engine prints, and null once a list is done.

import { Program } from "./wasm.js";

const { Suspending, promising } = WebAssembly;
const engine = new Program((line) => postMessage(line));
const turnstile = new MessageChannel();
let started = Promise.resolve();
let isStopped = false;

/** Gives the event loop a turn, without the delay of a timer. */
async function isToldToStop() {
  await new Promise((resolve) => {
    turnstile.port1.onmessage = resolve;
    turnstile.port2.postMessage(null);
  });
  return isStopped;
}

/** @param {string[]} commands */
async function execute(commands) {
  isStopped = false;
  await started;
  const run = promising?.(engine.exports.execute) ?? engine.exports.execute;
  for (const command of commands) {
    if (isStopped) break;
    const line = engine.allocate(command);
    await run(line);
    engine.exports.free(line);
  }
  postMessage(null);
}

addEventListener("message", ({ data }) => {
  if (data === "stop") {
    isStopped = true;
  } else if (Array.isArray(data)) {
    execute(data).catch(reportError);
  } else {
    const listen = Suspending ? new Suspending(isToldToStop) : () => false;
    started = engine.start(data, { is_told_to_stop: listen });
  }
});
