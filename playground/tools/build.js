// Builds the playground as one file, dist/index.html, which asks for no other.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MOST_GZIPPED_BYTES = 4_000_000;
/** Fixtures. page/words.ts names them. */
const EXAMPLES = [
  "ros/three-tier.yml",
  "ros/web-servers.yml",
  "tosca/three-tier-aos.yml",
  "tosca/nested",
  "cos/workers.json",
  "terraform/alibaba-shop",
  "terraform/huawei-shop",
  "terraform/baidu-shop",
];

/** @param {string[]} args */
function cargo(...args) {
  execFileSync("cargo", args, { stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: "target" } });
}

/** @param {string} example */
function filesOf(example) {
  const top = join("../fixtures", example);
  const below = statSync(top).isFile() ? [""] : readdirSync(top, { recursive: true, encoding: "utf8" }).sort();
  const files = below
    .map((path) => join(top, path))
    .filter((path) => statSync(path).isFile() && !path.endsWith(".snap"));
  return Object.fromEntries(
    files.map((path) => [relative(dirname(top), path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}

/** @param {string} entry */
async function bundle(entry) {
  const examples = Object.fromEntries(EXAMPLES.map((example) => [example, filesOf(example)]));
  const define = { EXAMPLES: JSON.stringify(examples) };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    legalComments: "eof",
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
cargo("build", "--locked", "--release", "--target", "wasm32-unknown-unknown");
cargo(
  "run",
  "--locked",
  "--package",
  "bind",
  "target/wasm32-unknown-unknown/release/stackshift_playground.wasm",
  "target/bindings",
);
const library = gzipSync(readFileSync("target/bindings/library_bg.wasm"), { level: 9 }).toString("base64");
const [script, worker, style] = [
  await bundle("page/main.ts"),
  await bundle("page/worker.ts"),
  await bundle("page/playground.css"),
];

// No source names a host, not even the page's own. CodeMirror adds its styles inline.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>stackshift playground</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<header class="top"><span class="brand">stackshift</span></header>
<noscript>The playground needs JavaScript.</noscript>
<script type="text/plain" id="worker">${worker}</script>
<script type="text/plain" id="library">${library}</script>
<script type="module">${script}</script>
`;
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
const size = gzipSync(page).length;
console.log(`dist/index.html: ${(size / 1e6).toFixed(2)} MB gzipped`);
if (size > MOST_GZIPPED_BYTES) throw new Error(`the page may have ${MOST_GZIPPED_BYTES} bytes when gzipped`);
