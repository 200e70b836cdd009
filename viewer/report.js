// The page of `--report FILE.html`. Its address ends in the number of the input that is open.

import { h } from "./dom.js";
import { overview } from "./overview.js";
import { Viewer } from "./viewer.js";
import { words } from "./words.js";

/** @import { Row, Run, Stack } from "./types.js" */

/** @param {string} name */
function embedded(name) {
  return [...document.querySelectorAll(`script.${name}`)];
}

function startReport() {
  /** @type {Run} */
  const run = JSON.parse(embedded("run")[0]?.textContent ?? "");
  /** @type {Row[]} */
  const rows = embedded("row").map((script) => JSON.parse(script.textContent ?? ""));
  const stacks = embedded("stack");
  const isBatch = rows.length !== 1 || run.order.length > 0;
  const summary = overview(run, rows);
  const back = h("a", { href: "#" }, `← ${words.overview}`);
  const title = h("h1");
  const brand = h("span", { class: "brand", title: words.footer(run.version) }, "stackshift");
  document.documentElement.lang = words.language;
  document.body.append(h("header", { class: "top" }, brand, back, title), summary);

  /** @type {Viewer | undefined} */
  let viewer;
  let [number, scrolled] = [0, 0];
  const route = () => {
    const earlier = number;
    number = isBatch ? Number(location.hash.slice(1)) : 1;
    const json = stacks[number - 1]?.textContent;
    /** @type {Stack | undefined} */
    const stack = json ? JSON.parse(json) : undefined;
    if (!summary.hidden) scrolled = summary.scrollTop;
    viewer?.element.remove();
    summary.hidden = stack !== undefined;
    back.hidden = !(isBatch && stack);
    title.textContent = stack?.input ?? words.overview;
    document.title = `${title.textContent} · stackshift`;
    if (stack) {
      viewer = new Viewer(run.explanations);
      document.body.append(viewer.element);
      viewer.show(stack);
      if (isBatch) back.focus();
    } else {
      summary.scrollTop = scrolled;
      /** @type {HTMLElement | null} */ (summary.querySelector(`a[href="#${earlier}"]`))?.focus();
    }
  };
  addEventListener("hashchange", route);
  route();
}

startReport();
