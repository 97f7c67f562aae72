// The page's side of the conversation: one request at a time, each of which can be withdrawn.

import { byId } from "../view/dom.js";
import { compile } from "./wasm.js";

// Milliseconds that a search gets to obey `stop`, before its worker is replaced and the table is
// lost. Where WebAssembly cannot be suspended it never hears the stop, but a short one may end.
const PATIENCE = WebAssembly.Suspending ? 10_000 : 200;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
const workerAddress = URL.createObjectURL(
  new Blob([byId("worker-script").textContent ?? ""], { type: "text/javascript" }),
);

export class EngineClient {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();

  /**
   * Resolves once the commands have run, and rejects once `signal` has stopped them.
   * @param {string[]} commands
   * @param {AbortSignal} signal
   * @param {(line: string) => void} onLine
   */
  async run(commands, signal, onLine) {
    const request = this.#lastRequest.then(async () => {
      compiled ??= compile(byId("engine-wasm").textContent ?? "");
      const module = await compiled;
      if (!signal.aborted) await this.#converse(module, commands, signal, onLine);
    });
    this.#lastRequest = request.catch(() => {});
    await request;
    signal.throwIfAborted();
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {string[]} commands
   * @param {AbortSignal} signal
   * @param {(line: string) => void} onLine
   * @returns {Promise<void>}
   */
  #converse(module, commands, signal, onLine) {
    const worker = this.#worker ?? this.#startWorker(module);
    return new Promise((resolve, reject) => {
      let watchdog = 0;
      const stop = () => {
        worker.postMessage("stop");
        watchdog = setTimeout(() => finish(false), PATIENCE);
      };
      const finish = (/** @type {boolean} */ isAlive) => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", stop);
        if (!isAlive) this.#endWorker();
        resolve();
      };
      signal.addEventListener("abort", stop);
      worker.onmessage = ({ data }) => (data === null ? finish(true) : onLine(data));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the engine failed: ${event.message}`));
        finish(false);
      };
      worker.postMessage(commands);
    });
  }

  /** @param {WebAssembly.Module} module */
  #startWorker(module) {
    this.#worker = new Worker(workerAddress);
    this.#worker.postMessage(module);
    return this.#worker;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
