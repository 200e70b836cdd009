// The controls of the playground, and the loop from an edit to its result.

import { button, h } from "../../viewer/dom.js";
import type { Explanation } from "../../viewer/types.js";
import { languageName, Viewer } from "../../viewer/viewer.js";
import { download } from "./download.js";
import { Editor } from "./editor.js";
import type { Library } from "./library.js";
import type { Bytes, Conversion } from "./protocol.js";
import { pageWords } from "./words.js";
import { isReadable, MOST_BYTES, MOST_FILES, Workspace } from "./workspace.js";

/** The files of each example. The build takes them from the fixtures. */
declare const EXAMPLES: Record<string, Record<string, string>>;

const TARGETS = [
  ["terraform", pageWords.ownCloud],
  ...(["alibaba", "huawei", "baidu"] as const).map((cloud) => [cloud, languageName("terraform", cloud)]),
  ...(["ros", "tosca", "cos"] as const).map((dialect) => [dialect, languageName(dialect)]),
];

function options(entries: string[][]) {
  return entries.map(([value, label]) => h("option", { value }, label));
}

export class Playground {
  readonly #editor: Editor;
  readonly #viewer: Viewer;
  readonly #inputs = h("select");
  readonly #inputsLabel = h("label", { hidden: true }, pageWords.convert, this.#inputs);
  readonly #target = h("select", {}, options(TARGETS));
  readonly #copy = button({}, () => this.#guarded(this.#copyResult()), pageWords.copy);
  readonly #download = button(
    { class: "primary" },
    () => this.#result && download(this.#result, this.#workspace.name),
    pageWords.download,
  );
  readonly #alert = h("p", { class: "alert error", role: "alert", hidden: true });
  #workspace = new Workspace(new Map());
  /** Only while it is that of the present text and target. */
  #result: Conversion | undefined;
  #isEdited = false;
  /** Counts the changes, so that a result which is out of date is not shown. */
  #revision = 0;
  #isConverting = false;

  constructor(
    readonly library: Library,
    explanations: Explanation[],
    header: HTMLElement,
  ) {
    this.#editor = new Editor(library, () => {
      this.#isEdited = true;
      this.#convert(true);
    });
    this.#viewer = new Viewer(explanations, this.#editor);
    this.#target.addEventListener("change", () => this.#convert());
    this.#inputs.addEventListener("change", () => {
      this.#workspace.input = this.#inputs.value;
      this.#guarded(this.#editor.open(this.#workspace.mainFile));
      this.#convert();
    });
    addEventListener("beforeunload", (event) => this.#isEdited && event.preventDefault());
    header.append(
      h(
        "div",
        { class: "controls" },
        this.#examples(),
        this.#picker(pageWords.openFiles, "multiple"),
        this.#picker(pageWords.openFolder, "webkitdirectory"),
      ),
      h(
        "div",
        { class: "controls" },
        this.#inputsLabel,
        h("label", {}, pageWords.to, this.#target),
        this.#copy,
        this.#download,
      ),
    );
    header.after(this.#alert, this.#viewer.element);
    this.#guarded(this.#loadExample("ros/three-tier.yml"));
  }

  #examples() {
    const entries = [["", pageWords.examples], ...Object.entries(pageWords.exampleNames), ["blank", pageWords.blank]];
    const select = h("select", { "aria-label": pageWords.examples }, options(entries));
    select.addEventListener("change", () => select.value && this.#guarded(this.#loadExample(select.value)));
    return select;
  }

  #picker(label: string, kind: "multiple" | "webkitdirectory") {
    const input = h("input", { type: "file", [kind]: true, hidden: true });
    input.addEventListener("change", () => {
      this.#guarded(this.#loadFiles([...(input.files ?? [])]));
      input.value = "";
    });
    return [button({}, () => input.click(), label), input];
  }

  #loadExample(name: string) {
    const files = Object.entries(EXAMPLES[name] ?? { "template.yml": "" });
    return this.#load(files.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  }

  async #loadFiles(picked: File[]) {
    const pathOf = (file: File) => file.webkitRelativePath || file.name;
    // The folder that was chosen may itself be hidden.
    const files = picked.filter((file) => isReadable(file.webkitRelativePath.replace(/^[^/]*\//, "")));
    if (files.length === 0) return this.#say(pageWords.nothingToOpen);
    if (files.length > MOST_FILES || files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
      return this.#say(pageWords.tooMuch(MOST_FILES, MOST_BYTES >> 20));
    }
    const read = async (file: File): Promise<[string, Bytes]> => [
      pathOf(file),
      new Uint8Array(await file.arrayBuffer()),
    ];
    await this.#load(await Promise.all(files.map(read)));
  }

  async #load(files: [string, Bytes][]) {
    if (this.#isEdited && !confirm(pageWords.discard)) return;
    this.#isEdited = false;
    this.#workspace = new Workspace(new Map(files));
    this.#inputs.replaceChildren(...options(this.#workspace.inputs.map((input) => [input, input])));
    this.#inputsLabel.hidden = this.#workspace.inputs.length < 2;
    const loaded = this.#editor.load(this.#workspace);
    this.#convert();
    await loaded;
  }

  /** Changes that come while the worker is busy are converted together. */
  async #convert(isEdit = false) {
    this.#revision++;
    this.#offer(undefined);
    if (this.#isConverting) return;
    this.#isConverting = true;
    this.#viewer.element.ariaBusy = "true";
    for (let revision = 0; revision !== this.#revision; ) {
      revision = this.#revision;
      await this.#guarded(this.#convertOnce(revision, isEdit));
    }
    this.#isConverting = false;
    this.#viewer.element.ariaBusy = "false";
  }

  async #convertOnce(revision: number, isEdit: boolean) {
    const workspace = this.#workspace;
    const conversion = await this.library.call("convert", workspace.files, workspace.input, this.#target.value);
    await this.#editor.prepare(conversion.stack.listing.sources.map(({ file }) => workspace.pathOf(file)));
    if (revision !== this.#revision) return;
    this.#alert.hidden = true;
    this.#viewer.show(conversion.stack, isEdit);
    this.#editor.follow();
    this.#offer(conversion.text === null ? undefined : conversion);
  }

  #offer(result: Conversion | undefined) {
    this.#result = result;
    this.#copy.disabled = this.#download.disabled = result === undefined;
    this.#copy.textContent = pageWords.copy;
  }

  async #copyResult() {
    await navigator.clipboard.writeText(this.#result?.text ?? "");
    this.#copy.textContent = pageWords.copied;
  }

  #guarded(work: Promise<void>) {
    return work.catch((error) => this.#say(pageWords.failed(String(error))));
  }

  #say(problem: string) {
    this.#alert.textContent = problem;
    this.#alert.hidden = false;
  }
}
