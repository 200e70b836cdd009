// The resources of the source as a drawing, coloured by status.

import { h, svg } from "./dom.js";
import { layOut } from "./layout.js";
import { words } from "./words.js";

/** @import { Resource, Status } from "./types.js" */

const NODE = { width: 172, height: 42, gap: 44 };
const MOST_NODES = 500;
/** A wider drawing is scrolled, as its text would get too small. */
const LEAST_SCALE = 0.72;
/** @type {Partial<Record<Status, string>>} Colour is not the only sign of a status. */
const SIGNS = { exact: "✓", approximate: "≈", incomplete: "!", dropped: "✕" };

/** @param {Status} status */
export function statusBadge(status) {
  return h("span", { class: `badge ${status}` }, words.status[status]);
}

/**
 * Keeps both ends of a long name.
 * @param {string} text
 * @param {number} most
 */
function shortened(text, most) {
  const letters = [...text];
  return letters.length <= most
    ? text
    : `${letters.slice(0, most / 2).join("")}…${letters.slice(1 - most / 2).join("")}`;
}

/** @param {number} column */
function leftOf(column) {
  return column * (NODE.width + NODE.gap);
}

/** @param {{ column: number, y: number }[]} slots */
function edgePath(slots) {
  const steps = slots.map(({ column, y }, position) => {
    const [x, before] = [leftOf(column), slots[position - 1]];
    if (!before) return `M${x + NODE.width} ${y}`;
    const bend = x - NODE.gap / 2;
    return `C${bend} ${before.y} ${bend} ${y} ${x} ${y}${position + 1 < slots.length ? `h${NODE.width}` : ""}`;
  });
  return steps.join("");
}

/**
 * @param {Resource} resource
 * @param {() => void} open
 */
function graphNode({ name, type, status, targets }, open) {
  const label = `${name}, ${type}, ${words.status[status]}`;
  // The address of a Terraform resource repeats its type.
  const title = name.replace(`${type}.`, "");
  const element = svg(
    "g",
    { class: `node ${status}`, role: "button", tabindex: 0, "aria-label": label },
    svg("title", {}, [label, ...targets.map((target) => `→ ${target}`)].join("\n")),
    svg("rect", { width: NODE.width, height: NODE.height, rx: 7 }),
    svg("text", { x: 10, y: 18, class: "title" }, shortened(title, 20)),
    svg(
      "text",
      { x: 10, y: 33, class: "type" },
      shortened(type.replace(/^(ALIYUN::|BCE::|HuaweiCloud\.|[a-z]+cloud_)/, ""), 24),
    ),
    svg("text", { x: NODE.width - 8, y: 17, class: "sign" }, SIGNS[status]),
  );
  element.addEventListener("click", open);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  });
  return element;
}

/**
 * @param {Resource[]} resources
 * @param {(resource: string) => void} open
 */
export function graphPanel(resources, open) {
  if (resources.length === 0) return [h("p", { class: "intro" }, words.noResources)];
  if (resources.length > MOST_NODES) return [h("p", { class: "intro" }, words.tooLarge(MOST_NODES))];
  const positions = new Map(resources.map(({ name }, position) => [name, position]));
  const needs = resources.map(({ depends_on }) => depends_on.flatMap((name) => positions.get(name) ?? []));
  const layout = layOut(needs, NODE.height);
  const edges = layout.edges.map((edge) => ({
    ...edge,
    element: svg("path", { class: "edge", d: edgePath(edge.slots) }),
  }));
  const nodes = resources.map((resource, position) => {
    const element = graphNode(resource, () => open(resource.name));
    const { column = 0, y = 0 } = layout.nodes[position] ?? {};
    element.setAttribute("transform", `translate(${leftOf(column)} ${y - NODE.height / 2})`);
    for (const event of ["pointerenter", "focus", "pointerleave", "blur"]) {
      element.addEventListener(event, () => {
        const isOn = event === "pointerenter" || event === "focus";
        for (const edge of edges)
          edge.element.classList.toggle("near", isOn && [edge.from, edge.to].includes(position));
      });
    }
    return element;
  });
  const [width, height] = [leftOf(layout.columns) - NODE.gap + 8, layout.height + 8];
  const drawing = svg(
    "svg",
    { viewBox: `-4 -4 ${width} ${height}`, role: "group", "aria-label": words.graph },
    edges.map((edge) => edge.element),
    nodes,
  );
  drawing.style.width = `clamp(${width * LEAST_SCALE}px, 100%, ${width * 1.15}px)`;
  const legend = /** @type {Status[]} */ (Object.keys(SIGNS)).map((status) => {
    const count = resources.filter((resource) => resource.status === status).length;
    return count > 0 && h("span", { class: `badge ${status}` }, `${SIGNS[status]} ${words.status[status]} ${count}`);
  });
  return [h("p", { class: "intro legend" }, words.graphIntro, legend), h("div", { class: "drawing" }, drawing)];
}
