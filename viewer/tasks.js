// What is left for a person to do: the inputs to supply, and the cutover.

import { button, h, prose, row, table } from "./dom.js";
import { words } from "./words.js";

/** @import { CutoverTask, Input } from "./types.js" */

/** @param {Input[]} inputs */
export function inputsPanel(inputs) {
  if (inputs.length === 0) return [h("p", { class: "intro" }, words.noInputs)];
  const rows = inputs.map(({ name, parameter, secret, description }) =>
    row(
      [h("code", {}, name), secret && h("span", { class: "tag" }, words.secret)],
      parameter === null ? h("span", { class: "tag" }, words.isNew) : h("code", {}, parameter),
      prose(description ?? ""),
    ),
  );
  return [h("p", { class: "intro" }, words.inputsIntro), table(words.inputColumns, rows)];
}

/**
 * @param {CutoverTask[]} tasks
 * @param {(resource: string) => void} open
 */
export function cutoverPanel(tasks, open) {
  const item = (/** @type {CutoverTask} */ { resource, message }) =>
    h(
      "li",
      { lang: "en" },
      resource !== null && [button({ class: "link" }, () => open(resource), resource), ": "],
      prose(message),
    );
  const lists = [...new Set(tasks.map((task) => task.kind))].flatMap((kind) => [
    h("h3", {}, words.cutoverKinds[kind]),
    h("ul", {}, tasks.filter((task) => task.kind === kind).map(item)),
  ]);
  return [h("p", { class: "intro" }, words.cutoverIntro), ...lists];
}
