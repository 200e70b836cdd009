// What the page and its worker say to each other.

import type { Explanation, Stack } from "../../viewer/types.js";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Conversion {
  stack: Stack;
  /** The whole result as one file; null if there is none. */
  text: string | null;
  /** The files of a Terraform result. */
  module: [string, string][];
}

export interface Calls {
  start(library: WebAssembly.Module): void;
  explanations(): Explanation[];
  decode(file: Bytes): string;
  convert(files: Map<string, Bytes>, input: string, target: string): Conversion;
}

export type Request = { [Name in keyof Calls]: { name: Name; args: Parameters<Calls[Name]> } }[keyof Calls];
export type Reply = { value: unknown } | { error: string };
