// Serves dist/ to this computer alone.

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const servedir = fileURLToPath(new URL("../dist", import.meta.url));
const { port } = await (await context({})).serve({ servedir, host: "127.0.0.1" });
console.log(`The playground is at http://127.0.0.1:${port}/`);
