// A pane of code to read: all its files, one below the other.

import { h } from "./dom.js";
import { indentation, textLines, tokens } from "./highlight.js";

/** @import { Annotation, ListedFile, Pane, Region } from "./types.js" */
/** @typedef {{ file: string | undefined, key: string, lines: string[], rows: HTMLElement[], element: HTMLElement }} Section */

/** The browser lays out only the chunks of a long file that are in sight. */
const CHUNK_LINES = 100;
/** A longer file has no colours. */
const MOST_COLOURED_LINES = 20_000;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -25, PageDown: 25, Home: -Infinity, End: Infinity };

/**
 * @param {string} line
 * @param {boolean} isText
 */
function coloured(line, isText) {
  const parts = [];
  let done = 0;
  for (const { from, to, kind } of tokens(line, isText)) {
    parts.push(line.slice(done, from), h("span", { class: kind }, line.slice(from, to)));
    done = to;
  }
  return [...parts, line.slice(done)];
}

/**
 * @param {ListedFile} listed
 * @param {string} title
 * @returns {Section}
 */
function fileSection({ file, text }, title) {
  const lines = text.replace(/\n$/, "").split("\n");
  const isText = textLines(lines);
  const rows = lines.map((line, position) => {
    const parts = lines.length > MOST_COLOURED_LINES ? line : coloured(line, isText[position] ?? false);
    const element = h("div", { class: "line", "data-line": position + 1 }, parts);
    // A long line wraps below its own start.
    if (line.length > 30) element.style.setProperty("--indent", String(Math.min(indentation(line), 16)));
    return element;
  });
  const element = h("section", {}, h("h3", {}, title));
  for (let first = 0; first < rows.length; first += CHUNK_LINES) {
    element.append(
      h("div", { class: rows.length > 10 * CHUNK_LINES && "chunk" }, rows.slice(first, first + CHUNK_LINES)),
    );
  }
  return { file, key: `${title}\n${text}`, lines, rows, element };
}

/**
 * The resources come first, and the root module before the others.
 * @param {ListedFile} listed
 */
function fileRank({ file }) {
  if (file === undefined) return 0;
  return 10 * file.split("/").length + (/(^|\/)main\.tf$/.test(file) ? 0 : file.endsWith(".tf") ? 1 : 2);
}

/** @implements {Pane} */
export class Listing {
  /** @type {Section[]} */
  #sections = [];
  /** @type {HTMLElement[]} */
  #annotations = [];
  /** @type {HTMLElement[]} */
  #marked = [];
  /** @type {HTMLElement | undefined} */
  #cursor;
  /** @type {Pane["onChoose"]} */
  onChoose = () => {};

  /** @param {string} label */
  constructor(label) {
    this.element = h("div", { class: "listing", role: "region", "aria-label": label, tabindex: 0 });
    this.element.addEventListener("click", ({ target }) => {
      const line = target instanceof Element && target.closest(".line");
      if (line instanceof HTMLElement && getSelection()?.isCollapsed) this.#choose(line);
    });
    this.element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step === undefined || event.target !== this.element) return;
      event.preventDefault();
      const rows = this.#sections.flatMap((section) => section.rows);
      const next =
        rows[Math.max(0, Math.min(rows.length - 1, (this.#cursor ? rows.indexOf(this.#cursor) : -1) + step))];
      next?.scrollIntoView({ block: "nearest" });
      if (next) this.#choose(next);
    });
  }

  /** @type {Pane["show"]} */
  show(files, name) {
    const shown = files.filter(({ text }) => text !== "").sort((one, other) => fileRank(one) - fileRank(other));
    const earlier = new Map(this.#sections.map((section) => [section.key, section]));
    this.#sections = shown.map((listed) => {
      const title = listed.file ?? name;
      return earlier.get(`${title}\n${listed.text}`) ?? fileSection(listed, title);
    });
    // What stays in the page needs no new layout.
    const kept = new Set(this.#sections);
    for (const section of earlier.values()) if (!kept.has(section)) section.element.remove();
    this.#sections.forEach(({ element }, position) => {
      const present = this.element.children[position] ?? null;
      if (present !== element) this.element.insertBefore(element, present);
    });
  }

  /** @type {Pane["lines"]} */
  lines(file) {
    return this.#section(file)?.lines;
  }

  order() {
    return this.#sections.map((section) => section.file);
  }

  /** @param {Annotation[]} annotations */
  annotate(annotations) {
    for (const element of this.#annotations) element.remove();
    this.#annotations = annotations.toReversed().map(({ region, render }) => {
      const element = render();
      const rows = this.#section(region.file)?.rows;
      (rows?.[region.line - 1] ?? rows?.at(-1))?.after(element);
      return element;
    });
  }

  /** @type {Pane["mark"]} */
  mark(chosen, context) {
    for (const element of this.#marked) element.classList.remove("chosen", "context");
    const [strong, faint] = [this.#rows(chosen), this.#rows(context)];
    for (const element of strong) element.classList.add("chosen");
    for (const element of faint) element.classList.add("context");
    this.#marked = [...strong, ...faint];
  }

  /** @param {Region} region */
  reveal(region) {
    const rows = this.#rows([region]);
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) return;
    this.#moveCursor(first);
    const [frame, top, bottom] = [
      this.element.getBoundingClientRect(),
      first.getBoundingClientRect().top,
      last.getBoundingClientRect().bottom,
    ];
    const margin = frame.height / 6;
    if (top < frame.top + margin / 2 || bottom > frame.bottom) this.element.scrollTop += top - frame.top - margin;
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {string | undefined} file */
  #section(file) {
    return this.#sections.find((section) => section.file === file);
  }

  /** @param {Region[]} regions */
  #rows(regions) {
    return regions.flatMap(({ file, line, end_line }) => this.#section(file)?.rows.slice(line - 1, end_line) ?? []);
  }

  /** @param {HTMLElement} line */
  #moveCursor(line) {
    this.#cursor?.classList.remove("cursor");
    this.#cursor = line;
    line.classList.add("cursor");
  }

  /** @param {HTMLElement} line */
  #choose(line) {
    this.#moveCursor(line);
    this.onChoose(this.#sections.find(({ element }) => element.contains(line))?.file, Number(line.dataset.line));
  }
}
