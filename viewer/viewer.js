// One conversion: its source on the left, and its result, findings, graph and tasks on the right.

import { button, h } from "./dom.js";
import { findingCard, located, SeverityFilter } from "./findings.js";
import { follow, merged, ownFirst } from "./follow.js";
import { graphPanel, statusBadge } from "./graph.js";
import { Listing } from "./listing.js";
import { Tabs } from "./tabs.js";
import { cutoverPanel, inputsPanel } from "./tasks.js";
import { words } from "./words.js";

/** @import { Cloud, Explanation, Language, Pane, Region, Report, Side, Stack } from "./types.js" */

const TABS = /** @type {const} */ (["result", "findings", "graph", "inputs", "cutover"]);

/**
 * @param {Language} language
 * @param {Cloud | null} [cloud]
 */
export function languageName(language, cloud) {
  return words.languages[language] + (language === "terraform" && cloud ? ` (${words.clouds[cloud]})` : "");
}

/** @param {Report} report */
function verdict({ status, from, from_cloud, to, cloud }) {
  const route = [from && languageName(from, from_cloud), to && languageName(to, cloud)].filter(Boolean);
  const meaning = to || status === "failed" ? words.meaning[status] : words.notConverted;
  return [statusBadge(status), h("b", {}, route.join(" → ")), h("span", { class: "meaning" }, meaning)];
}

export class Viewer {
  /** @type {Stack | undefined} */
  #stack;
  /** @type {Record<Side, Pane>} */
  #panes;
  #explanations;
  /** The counterparts of the chosen line, the side that has them, and the one that is in sight. */
  #places = { regions: /** @type {Region[]} */ ([]), side: /** @type {Side} */ ("result"), current: 0 };
  #filter = new SeverityFilter(() => this.#showFindings());
  #tabs = new Tabs(
    TABS.map((name) => [name, words[name]]),
    "result",
    () => this.#showPanel(),
  );
  #verdict = h("div", { class: "verdict" });
  #panel = h("div", { class: "panel", role: "tabpanel", tabindex: 0 });
  #hint = h("span", { role: "status" }, words.hint);
  #stepper = h(
    "span",
    { hidden: true },
    button({ "aria-label": words.previous }, () => this.#step(-1), "↑"),
    button({ "aria-label": words.next }, () => this.#step(1), "↓"),
  );

  /**
   * @param {Explanation[]} explanations
   * @param {Pane} source
   */
  constructor(explanations, source = new Listing(words.source)) {
    const result = new Listing(words.result);
    this.#explanations = explanations;
    this.#panes = { source, result };
    source.onChoose = (file, line) => this.#choose("source", file, line);
    result.onChoose = (file, line) => this.#choose("result", file, line);
    this.element = h(
      "main",
      { class: "viewer" },
      h("div", { class: "bar" }, this.#verdict, this.#filter.element),
      h("div", { class: "side source" }, source.element),
      h("div", { class: "side result" }, this.#tabs.element, result.element, this.#panel),
      h("div", { class: "hint" }, this.#hint, this.#stepper),
    );
  }

  /**
   * @param {Stack} stack
   * @param {boolean} [isEdit] whether it follows an edit, so that the last result stays, greyed, while there is none
   */
  show(stack, isEdit = false) {
    const { input, report, listing } = stack;
    const { source, result } = this.#panes;
    this.#stack = stack;
    this.#verdict.replaceChildren(...verdict(report));
    this.#filter.count(report.findings);
    this.#tabs.count("inputs", report.inputs.length);
    this.#tabs.count("cutover", report.cutover?.length ?? 0, true);
    source.show(listing.sources, input);
    const isStale = isEdit && listing.results.length === 0 && result.order().length > 0;
    result.element.classList.toggle("stale", isStale);
    if (!isStale) result.show(listing.results, report.to ? languageName(report.to, report.cloud) : words.result);
    this.#mark("source", { chosen: [], counterparts: [], declarations: [], context: [] }, words.hint);
    this.#showFindings();
  }

  #shownFindings() {
    return this.#stack?.report.findings.filter(({ severity }) => this.#filter.shown.has(severity)) ?? [];
  }

  #showFindings() {
    const annotations = this.#shownFindings().map((finding) => {
      const { region, message } = located(finding, this.#panes.source);
      const render = () => findingCard(finding, message, this.#explanations);
      return { region, key: [finding.code, message, finding.help].join("\n"), render };
    });
    this.#panes.source.annotate(annotations);
    this.#tabs.count("findings", annotations.length);
    this.#showPanel();
  }

  #showPanel() {
    const { result } = this.#panes;
    const tab = this.#tabs.selected;
    // Without a result, the findings say why.
    const isCode = tab === "result" && result.order().length > 0;
    this.element.dataset.tab = tab;
    result.element.hidden = !isCode;
    this.#panel.hidden = isCode;
    this.#panel.replaceChildren(...(isCode || !this.#stack ? [] : this.#panelOf(tab, this.#stack.report)));
    if (isCode && this.#places.side === "result") this.#reveal();
  }

  /**
   * @param {(typeof TABS)[number]} tab
   * @param {Report} report
   */
  #panelOf(tab, report) {
    const open = (/** @type {string} */ resource) => {
      this.#tabs.select("result");
      this.#goTo(this.#stack?.listing.resources[resource]);
    };
    if (tab === "graph") return graphPanel(report.resources, open);
    if (tab === "inputs") return inputsPanel(report.inputs);
    if (tab === "cutover") return cutoverPanel(report.cutover ?? [], open);
    const cards = this.#shownFindings().map((finding) => {
      const { region, message } = located(finding, this.#panes.source);
      const label = [finding.resource, region.file, words.line(region.line)].filter(Boolean).join(", ");
      return findingCard(
        finding,
        message,
        this.#explanations,
        button({ class: "link" }, () => this.#goTo(region), label),
      );
    });
    return cards.length > 0 ? cards : [h("p", { class: "intro" }, words.noFindings)];
  }

  /** @param {Region | undefined} region of the source */
  #goTo(region) {
    if (!region) return;
    this.#panes.source.reveal(region);
    this.#panes.source.focus();
    this.#choose("source", region.file, region.line);
  }

  /**
   * @param {Side} side
   * @param {string | undefined} file
   * @param {number} line
   */
  #choose(side, file, line) {
    const found = follow(this.#stack?.links ?? [], side, file, line, this.#panes[side].lines(file) ?? []);
    const hint = found.context.length > 0 ? words.onlyContext : words.noCounterpart;
    this.#mark(side, found, found.counterparts.length > 0 ? undefined : hint);
    this.#reveal();
  }

  /**
   * @param {Side} side
   * @param {ReturnType<typeof follow>} found
   * @param {string} [hint] in place of the number of counterparts
   */
  #mark(side, { chosen, counterparts, declarations, context }, hint) {
    const other = side === "source" ? "result" : "source";
    const [own, opposite] = [this.#panes[side], this.#panes[other]];
    const [exact, around] = [merged(counterparts, opposite.order()), merged(context, opposite.order())];
    own.mark(merged(chosen, own.order()), []);
    opposite.mark(exact, around);
    this.#places = { regions: exact.length > 0 ? ownFirst(exact, declarations) : around, side: other, current: 0 };
    this.#hint.textContent = hint ?? words.place(1, exact.length);
    this.#stepper.hidden = this.#places.regions.length < 2;
  }

  /** @param {number} step */
  #step(step) {
    const { regions, current } = this.#places;
    this.#places.current = (current + step + regions.length) % regions.length;
    this.#hint.textContent = words.place(this.#places.current + 1, regions.length);
    if (this.#places.side === "result") this.#tabs.select("result");
    else this.#reveal();
  }

  #reveal() {
    const { regions, side, current } = this.#places;
    const region = regions[current];
    if (region) this.#panes[side].reveal(region);
  }
}
