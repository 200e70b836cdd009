// The source pane of the playground: CodeMirror, with a list of the files that are open.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { h } from "../../viewer/dom.js";
import type { Annotation, ListedFile, Pane, Region } from "../../viewer/types.js";
import { words } from "../../viewer/words.js";
import { decorations, lineAt, withCards, withMarks } from "./decorations.js";
import type { Library } from "./library.js";
import { pageWords } from "./words.js";
import { Workspace } from "./workspace.js";

export class Editor implements Pane {
  readonly #view = new EditorView();
  readonly #list = h("select", { "aria-label": pageWords.file });
  readonly element = h("div", { class: "editor" }, h("div", { class: "files" }, this.#list), this.#view.dom);
  #workspace = new Workspace(new Map());
  /** Of each file that has been shown or read, with its history. */
  #states = new Map<string, EditorState>();
  #path = "";
  /** The files that the last conversion has read, as its report names them. */
  #read: (string | undefined)[] = [];
  #annotations: Annotation[] = [];
  #marks: [Region[], Region[]] = [[], []];
  onChoose: Pane["onChoose"] = () => {};

  constructor(
    readonly library: Library,
    readonly onEdit: () => void,
  ) {
    this.#list.addEventListener("change", () => this.open(this.#list.value));
  }

  async load(workspace: Workspace) {
    [this.#workspace, this.#states, this.#path, this.#read, this.#annotations] = [workspace, new Map(), "", [], []];
    this.#list.replaceChildren(...[...workspace.files.keys()].sort().map((path) => h("option", { value: path }, path)));
    await this.open(workspace.mainFile);
  }

  async open(path: string) {
    await this.prepare([path]);
    this.#switchTo(path);
  }

  /** Decodes the files at `paths`, after which they can be shown at once. */
  async prepare(paths: string[]) {
    const states = this.#states;
    for (const path of paths) {
      const bytes = this.#workspace.files.get(path);
      if (!bytes || states.has(path)) continue;
      const doc = await this.library.call("decode", bytes);
      if (!states.has(path)) states.set(path, EditorState.create({ doc, extensions: this.#extensions() }));
    }
  }

  /** Chooses the line of the cursor again, while the user is at it. */
  follow() {
    if (this.#view.hasFocus) this.#choose();
  }

  show(files: ListedFile[]) {
    this.#read = files.map(({ file }) => file).filter((file) => this.#stateOf(file));
  }

  lines(file: string | undefined) {
    return this.#stateOf(file)?.doc.toJSON();
  }

  order() {
    return this.#read.toSorted(
      (one, other) => Number(this.#isShown({ file: other })) - Number(this.#isShown({ file: one })),
    );
  }

  annotate(annotations: Annotation[]) {
    this.#annotations = annotations;
    this.#view.dispatch({ effects: withCards(this.#view.state.doc, annotations.filter(this.#isShown)) });
  }

  mark(chosen: Region[], context: Region[]) {
    this.#marks = [chosen, context];
    this.#view.dispatch({
      effects: withMarks(this.#view.state.doc, chosen.filter(this.#isShown), context.filter(this.#isShown)),
    });
  }

  reveal({ file, line }: Region) {
    this.#switchTo(this.#workspace.pathOf(file));
    const anchor = lineAt(this.#view.state.doc, line).from;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  focus() {
    this.#view.focus();
  }

  readonly #isShown = (placed: { file?: string } | Annotation) =>
    this.#workspace.pathOf("region" in placed ? placed.region.file : placed.file) === this.#path;

  #stateOf(file: string | undefined) {
    return this.#states.get(this.#workspace.pathOf(file));
  }

  #switchTo(path: string) {
    const state = this.#states.get(path);
    if (!state || path === this.#path) return;
    this.#path = this.#list.value = path;
    this.#view.setState(state);
    this.annotate(this.#annotations);
    this.mark(...this.#marks);
  }

  #choose() {
    const { doc, selection } = this.#view.state;
    for (const file of this.#read.filter((file) => this.#isShown({ file })))
      this.onChoose(file, doc.lineAt(selection.main.head).number);
  }

  #update({ state, docChanged, transactions }: ViewUpdate) {
    if (transactions.length === 0) return;
    this.#states.set(this.#path, state);
    if (docChanged) {
      this.#workspace.files.set(this.#path, new TextEncoder().encode(state.doc.toString()));
      this.onEdit();
    } else if (transactions.some((transaction) => transaction.isUserEvent("select"))) {
      this.#choose();
    }
  }

  /** Tab is left to the browser, so that the keyboard can leave the editor. */
  #extensions() {
    return [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder(pageWords.paste),
      decorations,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": words.source }),
      EditorView.updateListener.of((update) => this.#update(update)),
    ];
  }
}
