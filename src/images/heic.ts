import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Pixels } from "./pixels.ts";

const DEADLINE_MS = 60_000;

// Plain JavaScript in a string, so that the thread starts alike from the source, the build and a test runner.
const DECODER = `
const { parentPort, workerData: { library, buffer, maxPixels } } = require("node:worker_threads");
require(library).all({ buffer }).then(async ([image]) => {
  const { width, height } = image;
  if (width * height > maxPixels) return parentPort.postMessage({ width, height });
  const { data } = await image.decode();
  parentPort.postMessage({ width, height, data: new Uint8Array(data.buffer) }, [data.buffer]);
});`;

type Decoded = Pick<Pixels, "width" | "height"> & { readonly data?: Uint8Array };

/**
 * RGBA, already upright; only the size for a picture over `maxPixels`. The decoder is WebAssembly that blocks for seconds
 * and never gives memory back, so each picture gets a thread of its own.
 */
export async function decodeHeic(bytes: Uint8Array, maxPixels: number): Promise<Decoded> {
  const library = createRequire(import.meta.url).resolve("heic-decode");
  const worker = new Worker(DECODER, {
    eval: true,
    execArgv: [],
    workerData: { library, buffer: bytes, maxPixels },
    // The decoder prints its complaints, which would spoil the output of --json.
    stdout: true,
    stderr: true,
  });
  try {
    const [decoded] = await once(worker, "message", { signal: AbortSignal.timeout(DEADLINE_MS) });
    return decoded as Decoded;
  } finally {
    await worker.terminate();
  }
}
