// A row of tabs, which the arrow keys go through.

import { button, h } from "./dom.js";

/** @template {string} Name */
export class Tabs {
  element = h("div", { class: "tabs", role: "tablist" });
  /** @type {Map<Name, { tab: HTMLElement, count: HTMLElement }>} */
  #tabs = new Map();
  #onSelect;

  /**
   * @param {[Name, string][]} labels
   * @param {Name} first
   * @param {() => void} onSelect
   */
  constructor(labels, first, onSelect) {
    for (const [name, label] of labels) {
      const count = h("span", { class: "count" });
      const tab = button({ role: "tab" }, () => this.select(name), label, count);
      this.#tabs.set(name, { tab, count });
      this.element.append(tab);
    }
    this.element.addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const shown = [...this.#tabs].filter(([, { tab }]) => !tab.hidden);
      const position = shown.findIndex(([name]) => name === this.selected) + (key === "ArrowLeft" ? -1 : 1);
      const next = shown.at(position % shown.length);
      if (next) this.select(next[0]);
      next?.[1].tab.focus();
    });
    this.selected = first;
    this.#onSelect = onSelect;
    this.#showSelection();
  }

  /** @param {Name} name */
  select(name) {
    this.selected = name;
    this.#showSelection();
    this.#onSelect();
  }

  /**
   * @param {Name} name
   * @param {number} count
   * @param {boolean} [isOptional] whether the tab is hidden while it has nothing, unless it is selected
   */
  count(name, count, isOptional = false) {
    const own = this.#tabs.get(name);
    if (!own) return;
    own.count.textContent = count > 0 ? String(count) : "";
    own.tab.hidden = isOptional && count === 0 && name !== this.selected;
  }

  #showSelection() {
    for (const [name, { tab }] of this.#tabs) {
      tab.ariaSelected = String(name === this.selected);
      tab.tabIndex = name === this.selected ? 0 : -1;
    }
  }
}
