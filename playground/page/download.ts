// A result as a ZIP file.

import { zipSync } from "fflate";
import { h } from "../../viewer/dom.js";
import type { Conversion } from "./protocol.js";

/** The earliest date that the format has, so that equal results give equal archives. */
const MODIFIED = new Date(1980, 0, 2);

export function download({ text, module, stack }: Conversion, name: string) {
  const template = `${name}.${stack.report.to === "cos" ? "json" : "yaml"}`;
  const files = module.length > 0 ? module : [[template, text ?? ""] as const];
  const entries = Object.fromEntries(files.map(([path, content]) => [path, new TextEncoder().encode(content)]));
  const archive = new Blob([new Uint8Array(zipSync(entries, { mtime: MODIFIED }))], { type: "application/zip" });
  const link = h("a", { href: URL.createObjectURL(archive), download: `${name}.zip` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
