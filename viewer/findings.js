// A finding as a card, and the choice of severities to show.

import { button, h, prose } from "./dom.js";
import { chineseExplanations } from "./explanations.zh.js";
import { isChinese, words } from "./words.js";

/** @import { Explanation, Finding, Pane, Severity } from "./types.js" */

/** @type {Severity[]} */
const SEVERITIES = ["error", "loss", "warning", "note"];

/**
 * The innermost place of a finding that `source` can show, with the message for a reader who is there.
 * @param {Finding} finding
 * @param {Pane} source
 */
export function located(finding, source) {
  const nested = finding.nested?.findLast(({ file }) => file !== null && source.lines(file));
  const { file, line, message } = nested ?? finding;
  return { region: { file: file ?? undefined, line, end_line: line }, message };
}

/**
 * @param {Finding} finding
 * @param {string} message
 * @param {Explanation[]} explanations
 * @param {HTMLElement} [place] a link to its line
 */
export function findingCard({ code, severity, help }, message, explanations, place) {
  const own = explanations.find((explanation) => explanation.code === code);
  const [cause = "", remedy = ""] = (isChinese && chineseExplanations[code]) || [own?.cause, own?.remedy];
  // A loss or an error always says what to do.
  const advice = help ?? (severity === "loss" || severity === "error" ? remedy : "");
  const title = h(
    "summary",
    { title: words.explain },
    h("span", { class: "severity" }, words.severity[severity]),
    h("span", { class: "code" }, code),
  );
  const explanation = h(
    "div",
    { class: "explanation" },
    h("p", {}, prose(cause)),
    h("p", {}, h("b", {}, words.whatToDo), prose(remedy)),
  );
  return h(
    "div",
    { class: `finding ${severity}` },
    place,
    h("details", {}, title, explanation),
    h("p", { lang: "en" }, prose(message)),
    advice && h("p", { class: "help" }, h("b", {}, words.help), prose(advice)),
  );
}

export class SeverityFilter {
  /** @type {Set<Severity>} */
  shown = new Set(["error", "loss", "warning"]);
  element = h("div", { class: "filter", role: "group", "aria-label": words.filter });
  #counts = new Map(SEVERITIES.map((severity) => [severity, h("b")]));

  /** @param {() => void} onChange */
  constructor(onChange) {
    for (const [severity, count] of this.#counts) {
      const flip = () => {
        if (!this.shown.delete(severity)) this.shown.add(severity);
        toggle.ariaPressed = String(this.shown.has(severity));
        onChange();
      };
      const attributes = { class: `chip ${severity}`, "aria-pressed": String(this.shown.has(severity)) };
      const toggle = button(attributes, flip, words.severity[severity], " ", count);
      this.element.append(toggle);
    }
  }

  /** @param {Finding[]} findings */
  count(findings) {
    for (const [severity, element] of this.#counts) {
      element.textContent = String(findings.filter((finding) => finding.severity === severity).length);
    }
  }
}
