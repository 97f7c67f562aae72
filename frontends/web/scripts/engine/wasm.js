// Runs our WebAssembly modules, with the little of WASI that they use.

const NO_SUCH_FILE = 8; // EBADF

/**
 * Compiles a module that the page holds as gzip in base64.
 * @param {string} base64
 */
async function compile(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

export class Program {
  /** @type {Record<string, any>} */
  exports = {};
  #decoder = new TextDecoder();
  #partialLine = "";
  #print;

  /** @param {(line: string) => void} print receives stdout and stderr */
  constructor(print) {
    this.#print = print;
  }

  /**
   * @param {string} base64
   * @param {WebAssembly.ModuleImports} host
   */
  async start(base64, host = {}) {
    const module = await compile(base64);
    const refusals = WebAssembly.Module.imports(module).map(({ name }) => [
      name,
      () => NO_SUCH_FILE,
    ]);
    const wasi = { ...Object.fromEntries(refusals), ...this.#systemCalls() };
    const instance = await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1: wasi });
    this.exports = instance.exports;
    this.exports._initialize();
  }

  /**
   * Copies them into the module's memory, and a zero after them. The caller frees it.
   * @param {string | Uint8Array} contents
   */
  allocate(contents) {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    const address = this.exports.malloc(bytes.length + 1) >>> 0;
    this.#bytes(address, bytes.length + 1)
      .fill(0)
      .set(bytes);
    return address;
  }

  /** @returns {Record<string, (...values: number[]) => number | undefined>} */
  #systemCalls() {
    return {
      fd_write: (_, vectors, count, total) => this.#write(vectors, count, total),
      clock_time_get: (_clock, _precision, time) =>
        void this.#word(time).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true),
      environ_sizes_get: (count, size) => {
        for (const address of [count, size]) this.#word(address).setUint32(0, 0, true);
        return 0;
      },
      proc_exit: (status) => {
        throw new Error(`exit status ${status}`);
      },
    };
  }

  /**
   * @param {number} vectors the address of `count` pairs of an address and a length
   * @param {number} count
   * @param {number} total where to store the number of bytes written
   */
  #write(vectors, count, total) {
    let written = 0;
    for (let i = 0; i < count; i++) {
      const vector = this.#word(vectors + 8 * i);
      const bytes = this.#bytes(vector.getUint32(0, true), vector.getUint32(4, true));
      const lines = (this.#partialLine + this.#decoder.decode(bytes, { stream: true })).split("\n");
      this.#partialLine = lines.pop() ?? "";
      for (const line of lines) this.#print(line);
      written += bytes.length;
    }
    this.#word(total).setUint32(0, written, true);
    return 0;
  }

  /** @param {number} address @param {number} length */
  #bytes(address, length) {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  /** @param {number} address */
  #word(address) {
    return new DataView(this.exports.memory.buffer, address >>> 0);
  }
}
