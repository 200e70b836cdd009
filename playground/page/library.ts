// The library, as the page calls it. A worker that fails or hangs is replaced.

import type { Calls, Reply } from "./protocol.js";

const PATIENCE_SECONDS = 20;

function embeddedText(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The page holds it gzipped and in Base64, as its policy lets it fetch nothing. */
async function compile(): Promise<WebAssembly.Module> {
  const binary = atob(embeddedText("library"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

function ask(worker: Worker, name: keyof Calls, args: unknown[]): Promise<unknown> {
  let timer: number;
  const answer = new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(`no answer in ${PATIENCE_SECONDS} s`), PATIENCE_SECONDS * 1000);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => ("error" in data ? reject(data.error) : resolve(data.value));
    worker.onerror = ({ message }) => reject(message);
    worker.postMessage({ name, args });
  });
  return answer.finally(() => clearTimeout(timer));
}

export class Library {
  readonly #module = compile();
  // Unlike a worker from a file, one from a blob is bound by the policy of the page.
  readonly #script = URL.createObjectURL(new Blob([embeddedText("worker")], { type: "text/javascript" }));
  #worker: Worker | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  /** Calls are answered in their order. */
  call<Name extends Exclude<keyof Calls, "start">>(name: Name, ...args: Parameters<Calls[Name]>) {
    const run = async () => {
      try {
        return (await ask(this.#worker ?? (await this.#start()), name, args)) as ReturnType<Calls[Name]>;
      } catch (error) {
        this.#worker?.terminate();
        this.#worker = undefined;
        throw error;
      }
    };
    const answer = this.#lastCall.then(run, run);
    this.#lastCall = answer;
    return answer;
  }

  async #start(): Promise<Worker> {
    this.#worker = new Worker(this.#script);
    await ask(this.#worker, "start", [await this.#module]);
    return this.#worker;
  }
}
