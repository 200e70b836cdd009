// A batch or a project at a glance: how much converts, what blocks the rest, and a list to search.

import { button, h, row, table } from "./dom.js";
import { statusBadge } from "./graph.js";
import { words } from "./words.js";

/** @import { Row, Run, Status } from "./types.js" */

const TOP_BLOCKERS = 10;
/** @type {Status[]} */
const STATUSES = ["exact", "approximate", "incomplete", "failed"];

/** @param {Row["blockers"][0]} blocker */
function causeOf({ code, subject }) {
  return `${code} ${subject}`.trim();
}

/**
 * @param {string} title
 * @param {number} part
 * @param {number} whole
 */
function shareCard(title, part, whole) {
  // Rounded down, so that 100% means all.
  const percent = h("strong", {}, `${Math.floor((100 * part) / whole)}%`);
  return whole > 0 && h("div", { class: "card" }, h("h2", {}, title), percent, h("span", {}, words.share(part, whole)));
}

/** @param {Row[]} rows */
function summaryCards(rows) {
  const sum = (/** @type {"resources" | "dropped"} */ key) => rows.reduce((total, one) => total + one[key], 0);
  const count = (/** @type {Status} */ status) => rows.filter((one) => one.status === status).length;
  const bar = STATUSES.map((status) => {
    const part = h("span", { class: status, title: `${words.status[status]}: ${count(status)}` });
    part.style.flexGrow = String(count(status));
    return part;
  });
  return h(
    "div",
    { class: "cards" },
    h(
      "div",
      { class: "card" },
      h("h2", {}, words.templates),
      h("strong", {}, rows.length),
      h("div", { class: "shares" }, bar),
    ),
    rows.some((one) => one.is_converted) && [
      shareCard(words.noLoss, count("exact") + count("approximate"), rows.length),
      shareCard(words.resourcesKept, sum("resources") - sum("dropped"), sum("resources")),
    ],
  );
}

/**
 * @param {Row[]} rows
 * @param {(cause: string) => void} choose
 */
function blockerSection(rows, choose) {
  /** @type {Map<string, { blocker: Row["blockers"][0], templates: number, alone: number }>} */
  const impacts = new Map();
  for (const { blockers } of rows) {
    for (const blocker of blockers) {
      const { templates = 0, alone = 0 } = impacts.get(causeOf(blocker)) ?? {};
      impacts.set(causeOf(blocker), {
        blocker,
        templates: templates + 1,
        alone: alone + Number(blockers.length === 1),
      });
    }
  }
  const ranking = [...impacts.values()].sort(
    (one, other) => other.templates - one.templates || other.alone - one.alone,
  );
  const lines = ranking.map(({ blocker, templates, alone }) => {
    const link = button({ class: "link" }, () => choose(causeOf(blocker)), blocker.subject || blocker.code);
    return row([link, blocker.subject && h("span", { class: "code" }, blocker.code)], templates, alone);
  });
  const list = table(words.blockerColumns, lines.slice(0, TOP_BLOCKERS));
  const showAll = () => {
    list.tBodies[0]?.replaceChildren(...lines);
    lines[TOP_BLOCKERS]?.querySelector("button")?.focus();
    more.remove();
  };
  const more = button({ class: "link more" }, showAll, words.showAll(lines.length));
  return (
    lines.length > 0 &&
    h("section", { class: "blockers" }, h("h2", {}, words.blockers), list, lines.length > TOP_BLOCKERS && more)
  );
}

/** @param {string[]} paths */
function sharedFolder(paths) {
  const steps = paths[0]?.split(/(?<=[\\/])/).slice(0, -1) ?? [];
  while (!paths.every((path) => path.startsWith(steps.join("")))) steps.pop();
  return steps.join("");
}

class TemplateList {
  #search = h("input", { type: "search", placeholder: words.search, "aria-label": words.search });
  #statuses = new Set(STATUSES);
  /** @type {string | undefined} */
  #cause;
  #summary = h("p", { class: "intro", role: "status" });
  #items;

  /** @param {Row[]} rows */
  constructor(rows) {
    const number = (/** @type {Row} */ one, /** @type {"error" | "loss" | "warning"} */ severity) =>
      one[severity] > 0 && h("b", { class: severity }, one[severity]);
    const shared = sharedFolder(rows.map((one) => one.input)).length;
    this.#items = rows.map((one, position) => {
      const kept = one.dropped > 0 ? words.share(one.resources - one.dropped, one.resources) : one.resources;
      const link = h("a", { href: `#${position + 1}` }, one.input.slice(shared));
      const element = row(
        link,
        statusBadge(one.status),
        kept,
        number(one, "error"),
        number(one, "loss"),
        number(one, "warning"),
      );
      const causes = one.blockers.map(causeOf);
      return {
        status: one.status,
        causes,
        text: [one.input, ...one.types, ...causes].join("\n").toLowerCase(),
        element,
      };
    });
    this.#search.addEventListener("input", () => this.#update());
    const toggles = STATUSES.map((status) => {
      const flip = () => {
        if (!this.#statuses.delete(status)) this.#statuses.add(status);
        toggle.ariaPressed = String(this.#statuses.has(status));
        this.#update();
      };
      const count = h("b", {}, rows.filter((one) => one.status === status).length);
      const toggle = button(
        { class: `chip ${status}`, "aria-pressed": "true" },
        flip,
        words.status[status],
        " ",
        count,
      );
      return toggle;
    });
    this.element = h(
      "section",
      { class: "templates" },
      h("h2", {}, words.templates),
      h("div", { class: "filter" }, this.#search, toggles),
      this.#summary,
      table(
        words.rowColumns,
        this.#items.map((item) => item.element),
      ),
    );
    this.#update();
  }

  /** @param {string | undefined} cause */
  showBlockedBy(cause) {
    this.#cause = cause;
    this.#update();
    this.#search.focus();
  }

  #update() {
    const terms = this.#search.value.toLowerCase().split(/\s+/);
    for (const { status, causes, text, element } of this.#items) {
      const hasCause = this.#cause === undefined || causes.includes(this.#cause);
      element.hidden = !(hasCause && this.#statuses.has(status) && terms.every((term) => text.includes(term)));
    }
    const shown = words.share(this.#items.filter((item) => !item.element.hidden).length, this.#items.length);
    const clear = button({ class: "link" }, () => this.showBlockedBy(undefined), words.clear);
    this.#summary.replaceChildren(
      shown,
      ...(this.#cause ? [" · ", words.blockedBy, h("code", {}, this.#cause), " ", clear] : []),
    );
  }
}

/**
 * @param {Run} run
 * @param {Row[]} rows
 */
export function overview({ order, skipped, version }, rows) {
  const list = new TemplateList(rows);
  const items = (/** @type {string[]} */ paths) => paths.map((path) => h("li", {}, h("code", {}, path)));
  const aside = [
    blockerSection(rows, (cause) => list.showBlockedBy(cause)),
    order.length > 0 && h("section", {}, h("h2", {}, words.order), h("ol", {}, items(order))),
    skipped.length > 0 &&
      h("section", {}, h("details", {}, h("summary", {}, words.skipped(skipped.length)), h("ul", {}, items(skipped)))),
  ].filter(Boolean);
  return h(
    "main",
    { class: "overview" },
    summaryCards(rows),
    h("div", { class: "columns" }, aside.length > 0 && h("div", { class: "aside" }, aside), list.element),
    h("footer", {}, words.footer(version)),
  );
}
