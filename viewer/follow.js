// From a chosen line to its counterparts on the other side.

import { indentation } from "./highlight.js";

/** @import { Link, Region, Side } from "./types.js" */

/**
 * The last line of what starts at `line`, by indentation. Lines are counted from 1.
 * @param {string[]} lines
 * @param {number} line
 */
function blockEnd(lines, line) {
  const first = lines[line - 1] ?? "";
  if (first.trim() === "") return line;
  const depth = indentation(first);
  // A YAML list may stand as far in as its key.
  const takesItems = /^\s*[^\s-].*:\s*$/.test(first);
  let end = line;
  for (let next = line + 1; next <= lines.length; next++) {
    const text = lines[next - 1] ?? "";
    if (text.trim() === "") continue;
    const isLevel = indentation(text) === depth;
    if (isLevel && /^\s*[}\])]/.test(text) && /[{[(]\s*$/.test(first)) return next;
    if (indentation(text) <= depth && !(isLevel && takesItems && text.startsWith("- ", depth))) break;
    end = next;
  }
  return end;
}

/**
 * @param {Region} outer
 * @param {Region} inner
 */
function holds(outer, inner) {
  return outer.file === inner.file && outer.line <= inner.line && inner.end_line <= outer.end_line;
}

/**
 * The regions in the order of `files`, with those that touch as one.
 * @param {Region[]} regions
 * @param {(string | undefined)[]} files
 */
export function merged(regions, files) {
  const shown = regions.filter((region) => files.includes(region.file));
  shown.sort((one, other) => files.indexOf(one.file) - files.indexOf(other.file) || one.line - other.line);
  /** @type {Region[]} */
  const all = [];
  for (const region of shown) {
    const last = all.at(-1);
    if (last && last.file === region.file && region.line <= last.end_line + 1) {
      last.end_line = Math.max(last.end_line, region.end_line);
    } else {
      all.push({ ...region });
    }
  }
  return all;
}

/**
 * What is `chosen` with a line, and its `counterparts`. The `declarations` are those for the one that the line is in,
 * and the `context` is those of them that are marked faintly.
 * @param {Link[]} links
 * @param {Side} side
 * @param {string | undefined} file
 * @param {number} line
 * @param {string[]} lines of that file
 */
export function follow(links, side, file, line, lines) {
  const other = side === "source" ? "result" : "source";
  const block = { file, line, end_line: blockEnd(lines, line) };
  const own = links.filter((link) => link[side].file === file);
  const innermost = (/** @type {Link["kind"]} */ kind) => {
    const around = own.filter((link) => link.kind === kind && holds(link[side], { file, line, end_line: line }));
    const start = around.reduce((latest, link) => Math.max(latest, link[side].line), 0);
    return around.filter((link) => link[side].line === start);
  };
  const inside = own.filter((link) => link[side].line >= line && link[side].line <= block.end_line);
  const found = inside.length > 0 ? inside : innermost("value");
  const isDeclaration = inside.some((link) => link.kind === "declaration");
  const counterparts = found.map((link) => link[other]);
  const isAround = (/** @type {Region} */ region) =>
    counterparts.length === 0 || counterparts.some((counterpart) => holds(region, counterpart));
  const declarations = innermost("declaration").map((link) => link[other]);
  return {
    chosen: [block, ...found.map((link) => link[side])],
    counterparts,
    declarations,
    context: isDeclaration ? [] : declarations.filter(isAround),
  };
}

/**
 * The places that overlap one of `declarations` first, so that a resource comes before the look-ups for it.
 * @param {Region[]} places
 * @param {Region[]} declarations
 */
export function ownFirst(places, declarations) {
  const isOwn = (/** @type {Region} */ place) => declarations.some((own) => holds(own, place) || holds(place, own));
  return [...places.filter(isOwn), ...places.filter((place) => !isOwn(place))];
}
