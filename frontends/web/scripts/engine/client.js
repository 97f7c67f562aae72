// The page's side of the conversation: one request at a time, each of which can be withdrawn.

import { byId } from "../view/dom.js";

// Milliseconds that a search gets to obey `stop`, before its worker is replaced and the table is
// lost. Where WebAssembly cannot be suspended it never hears the stop, but a short one may end.
const PATIENCE = WebAssembly.Suspending ? 10_000 : 200;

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
      if (!signal.aborted) await this.#converse(commands, signal, onLine);
    });
    this.#lastRequest = request.catch(() => {});
    await request;
    signal.throwIfAborted();
  }

  /**
   * @param {string[]} commands
   * @param {AbortSignal} signal
   * @param {(line: string) => void} onLine
   * @returns {Promise<void>}
   */
  #converse(commands, signal, onLine) {
    const worker = this.#worker ?? this.#startWorker();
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

  #startWorker() {
    this.#worker = new Worker(workerAddress);
    this.#worker.postMessage(byId("engine-wasm").textContent);
    return this.#worker;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
