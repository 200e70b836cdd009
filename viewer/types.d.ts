// The data of the viewer, as the library serializes it, and the interface of a pane of code.

export type Severity = "error" | "loss" | "warning" | "note";
export type Status = "exact" | "approximate" | "incomplete" | "dropped" | "failed";
export type Side = "source" | "result";

/** Without `file`, it is in the input itself, or in a result that is one text. */
export interface Region {
  file?: string;
  line: number;
  end_line: number;
}

export interface Link {
  source: Region;
  result: Region;
  kind: "declaration" | "value";
}

export interface ListedFile {
  file?: string;
  text: string;
}

export interface Finding {
  code: string;
  severity: Severity;
  file?: string;
  line: number;
  resource: string | null;
  message: string;
  help: string | null;
  nested?: { file: string | null; line: number; message: string }[];
}

export interface Resource {
  name: string;
  type: string;
  status: Status;
  targets: string[];
  depends_on: string[];
}

export interface Input {
  name: string;
  parameter: string | null;
  secret: boolean;
  description: string | null;
}

export interface CutoverTask {
  kind: "script" | "secret" | "data" | "address" | "dns";
  resource: string | null;
  message: string;
}

export type Language = "ros" | "tosca" | "cos" | "terraform";
export type Cloud = "alibaba" | "huawei" | "baidu";

export interface Report {
  from: Language | null;
  from_cloud?: Cloud;
  to: Language | null;
  cloud: Cloud | null;
  status: Status;
  resources: Resource[];
  inputs: Input[];
  findings: Finding[];
  cutover?: CutoverTask[];
}

/** All that is shown of one input. */
export interface Stack {
  input: string;
  report: Report;
  links: Link[];
  listing: { sources: ListedFile[]; results: ListedFile[]; resources: Record<string, Region> };
}

export interface Explanation {
  code: string;
  cause: string;
  remedy: string;
}

/** One input in the overview. */
export interface Row {
  input: string;
  status: Status;
  is_converted: boolean;
  types: string[];
  resources: number;
  dropped: number;
  error: number;
  loss: number;
  warning: number;
  blockers: { code: string; subject: string }[];
}

export interface Run {
  version: string;
  order: string[];
  skipped: string[];
  explanations: Explanation[];
}

/** An element that stands below a line. Two with one key look the same. */
export interface Annotation {
  region: Region;
  key: string;
  render(): HTMLElement;
}

/** One side of the viewer. The playground has an editor for the source. */
export interface Pane {
  element: HTMLElement;
  /** Called when the user chooses a line. */
  onChoose(file: string | undefined, line: number): void;
  /** `name` is for the file that has none. */
  show(files: ListedFile[], name: string): void;
  /** Undefined for a file that it does not have. */
  lines(file: string | undefined): string[] | undefined;
  /** The names of its files, from the top. */
  order(): (string | undefined)[];
  annotate(annotations: Annotation[]): void;
  mark(chosen: Region[], context: Region[]): void;
  reveal(region: Region): void;
  focus(): void;
}
