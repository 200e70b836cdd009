// Colours for YAML, JSON, HCL and scripts. It goes by the look of a line, so that it also takes one that is
// masked or half typed.

/** @typedef {{ from: number, to: number, kind: string }} Token */

/** Those of a longer line would not help anyone to read it. */
const LONGEST_COLOURED = 2000;
const QUOTED = /"(?:[^"\\$]|\\.|\$\{[^}]*\}|\$)*"?|(?<![\w])'[^']*'/.source;

/** The first that matches at a position counts. */
const TOKEN = new RegExp(
  Object.entries({
    comment: /(?<=^|\s)(?:#|\/\/ ).*/.source,
    key: /"[^"]*"(?=\s*:)|(?<![\w:$])[A-Za-z_][\w.:-]*(?=:(?:\s|$)|\s+=\s)/.source,
    string: QUOTED,
    keyword: /^\s*(?:resource|data|variable|output|locals|module|provider|terraform|dynamic)(?= ["{])|![A-Z]\w+|\*\*\*/
      .source,
    name: /\b(?:var|local|each|count|data|module|path)\.[\w.]+|\b[a-z]\w*(?=\()/.source,
    constant: /(?<![\w./:-])(?:true|false|null|-?\d+(?:\.\d+)?)(?![\w./:-])/.source,
  })
    .map(([kind, pattern]) => `(?<${kind}>${pattern})`)
    .join("|"),
  "g",
);

/** @param {string} line */
export function indentation(line) {
  return line.length - line.trimStart().length;
}

/**
 * For each line, whether it is within a heredoc or a block scalar.
 * @param {string[]} lines
 */
export function textLines(lines) {
  /** @type {((line: string) => boolean) | undefined} */
  let isWithin;
  return lines.map((line) => {
    if (isWithin?.(line)) return true;
    const marker = line.match(/<<-?(\w+)$/)?.[1];
    const opener = line.match(/^(\s*(?:- )*)(?:[^#]*:\s+)?(?:!\w+\s+)?[|>][-+\d]*\s*$/);
    // The text of a list item only has to be further in than the item's dash.
    const depth = (opener?.[1]?.length ?? 0) - (line.includes(":") ? 0 : 2);
    if (marker) isWithin = (next) => next.trim() !== marker;
    else if (opener) isWithin = (next) => next.trim() === "" || indentation(next) > depth;
    else isWithin = undefined;
    return false;
  });
}

/**
 * @param {string} line
 * @param {boolean} isText
 * @returns {Token[]}
 */
export function tokens(line, isText) {
  if (line === "" || line.length > LONGEST_COLOURED) return [];
  if (isText) return [{ from: 0, to: line.length, kind: "string" }];
  return [...line.matchAll(TOKEN)].map(({ 0: text, index, groups = {} }) => ({
    from: index,
    to: index + text.length,
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? "",
  }));
}
