// Runs the library away from the page's thread.

import { decode, explanations, initSync, Workspace } from "../target/bindings/library.js";
import type { Calls, Reply, Request } from "./protocol.js";

const calls: Calls = {
  start: (module) => void initSync({ module }),
  explanations: () => JSON.parse(explanations()),
  decode,
  convert(files, input, target) {
    const workspace = new Workspace();
    for (const [path, content] of files) workspace.add(path, content);
    const json = workspace.convert(input, target);
    workspace.free();
    return JSON.parse(json);
  },
};

addEventListener("message", ({ data: { name, args } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    reply = { value: Reflect.apply(calls[name], calls, args) };
  } catch (error) {
    reply = { error: String(error) };
  }
  postMessage(reply);
});
