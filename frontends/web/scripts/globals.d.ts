// What browsers have gained since Debian's TypeScript.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}

declare namespace WebAssembly {
  const Suspending: (new (call: () => Promise<unknown>) => ImportValue) | undefined;
  const promising: (<T>(call: T) => T) | undefined;
}
