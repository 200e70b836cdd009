// The files that are open, and which of them is converted.

import type { Bytes } from "./protocol.js";

/** In bytes, of all files together. Each conversion hands them to the worker. */
export const MOST_BYTES = 32 << 20;
export const MOST_FILES = 5000;

const CODE = /\.tf(\.json)?$/;
const TEMPLATE = /\.(ya?ml|jsonc?|template)$/i;
/** The keys by which a template differs from a file of parameters or other data. */
const TEMPLATE_KEY = /ROSTemplateFormatVersion|tosca_definitions_version|\b[Rr]esources["']?\s*:/;

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The library reads no hidden file and no state, but it does read the modules that Terraform has downloaded. */
export function isReadable(path: string): boolean {
  return !/(^|\/)\.|\.tfstate/.test(path.replace(/(^|\/)\.terraform\/modules\//, "/"));
}

export class Workspace {
  /** Each template, and each folder of Terraform with a slash at its end. The outermost come first. */
  readonly inputs: string[];
  input: string;

  /** A file keeps its bytes until it is edited, so that it converts as on the command line. */
  constructor(readonly files: Map<string, Bytes>) {
    const paths = [...files.keys()].filter((path) => !path.includes(".terraform/"));
    const modules = paths.filter((path) => CODE.test(path)).map((path) => folderOf(path) || "/");
    const isTemplate = (path: string) =>
      TEMPLATE.test(path) &&
      !CODE.test(path) &&
      TEMPLATE_KEY.test(new TextDecoder().decode(files.get(path)).replaceAll("\0", ""));
    const found = [...new Set([...modules, ...paths.filter(isTemplate)])];
    const depth = (input: string) =>
      input.split("/").filter((step, position, all) => step && position + 1 < all.length).length;
    this.inputs = (found.length > 0 ? found : paths).sort(
      (one, other) => depth(one) - depth(other) || (one < other ? -1 : 1),
    );
    this.input = this.inputs[0] ?? "";
  }

  /** The path of what a report calls `file`. */
  pathOf(file: string | undefined): string {
    if (file === undefined) return this.input;
    const steps: string[] = [];
    for (const step of (folderOf(this.input) + file).split("/")) {
      if (step === "..") steps.pop();
      else if (step !== "" && step !== ".") steps.push(step);
    }
    return steps.join("/");
  }

  /** The file to show first. */
  get mainFile(): string {
    const code = [...this.files.keys()].filter((path) => CODE.test(path) && (folderOf(path) || "/") === this.input);
    return code.find((path) => path === this.pathOf("main.tf")) ?? code.sort()[0] ?? this.input;
  }

  /** For the files that are downloaded. */
  get name(): string {
    return (
      this.input
        .replace(/\/$|\.\w+$/, "")
        .split("/")
        .at(-1) || "result"
    );
  }
}
