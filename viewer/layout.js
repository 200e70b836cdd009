// Lays a dependency graph out in columns, with each node to the right of what it needs.

/**
 * A node, or a point at which the edges from one node pass a column.
 * @typedef {{ column: number, y: number, height: number, left: Slot[], right: Slot[] }} Slot
 */

const ROW_GAP = 12;
const SWEEPS = 12;

/**
 * The column of each node, and the needs that no chain of others implies. An edge that closes a cycle is left out.
 * @param {number[][]} needs
 */
function ranked(needs) {
  /** @type {Map<number, { column: number, reached: Set<number>, direct: number[] } | undefined>} */
  const visited = new Map();
  /** @param {number} node */
  const visit = (node) => {
    if (visited.has(node)) return visited.get(node);
    visited.set(node, undefined);
    const own = (needs[node] ?? []).filter((need) => visit(need));
    const implied = new Set(own.flatMap((need) => [...(visited.get(need)?.reached ?? [])]));
    const column = Math.max(0, ...own.map((need) => (visited.get(need)?.column ?? 0) + 1));
    visited.set(node, {
      column,
      reached: new Set([...own, ...implied]),
      direct: own.filter((need) => !implied.has(need)),
    });
    return visited.get(node);
  };
  const nodes = needs.map((_, node) => visit(node) ?? { column: 0, direct: /** @type {number[]} */ ([]) });
  // A node that needs nothing stands next to the first that needs it.
  for (const [position, node] of nodes.entries()) {
    const users = nodes.filter((user) => user.direct.includes(position)).map((user) => user.column);
    if (node.direct.length === 0 && users.length > 0) node.column = Math.min(...users) - 1;
  }
  return nodes;
}

/**
 * Moves the slots of a column as near to the mean of their neighbours as they can get without overlapping.
 * @param {Slot[]} column
 * @param {(slot: Slot) => Slot[]} neighbours
 */
function align(column, neighbours) {
  for (const slot of column) {
    const near = neighbours(slot);
    if (near.length > 0) slot.y = near.reduce((sum, other) => sum + other.y, 0) / near.length;
  }
  column.sort((one, other) => one.y - other.y);
  /** @type {{ slots: Slot[], height: number, sum: number }[]} `sum` adds up the top that each slot wants for the run. */
  const runs = [];
  const top = (/** @type {(typeof runs)[0]} */ run) => run.sum / run.slots.length;
  for (const slot of column) {
    let run = { slots: [slot], height: slot.height + ROW_GAP, sum: slot.y - slot.height / 2 };
    for (let above = runs.at(-1); above && top(above) + above.height > top(run); above = runs.at(-1)) {
      runs.pop();
      const sum = above.sum + run.sum - above.height * run.slots.length;
      run = { slots: [...above.slots, ...run.slots], height: above.height + run.height, sum };
    }
    runs.push(run);
  }
  for (const run of runs) {
    let y = top(run);
    for (const slot of run.slots) {
      slot.y = y + slot.height / 2;
      y += slot.height + ROW_GAP;
    }
  }
}

/**
 * Gives the column and the middle of each node, and the slots that each edge goes through.
 * @param {number[][]} needs for each node, by position
 * @param {number} height of a node
 */
export function layOut(needs, height) {
  const ranks = ranked(needs);
  /** @type {Slot[][]} */
  const columns = [];
  const add = (/** @type {number} */ column, /** @type {number} */ height) => {
    /** @type {Slot} */
    const slot = { column, height, y: 0, left: [], right: [] };
    columns[column] ??= [];
    columns[column].push(slot);
    return slot;
  };
  const nodes = ranks.map(({ column }) => add(column, height));
  // The edges from one node share their way for as long as they can.
  const ways = nodes.map((node) => [node]);
  const edges = nodes.flatMap((node, to) =>
    (ranks[to]?.direct ?? []).map((from) => {
      const [way = [], first = 0] = [ways[from], nodes[from]?.column];
      while (first + way.length < node.column) way.push(add(first + way.length, 0));
      return { from, to, slots: [...way.slice(0, node.column - first), node] };
    }),
  );
  for (const { slots } of edges) {
    slots.reduce((left, right) => {
      if (!left.right.includes(right)) {
        left.right.push(right);
        right.left.push(left);
      }
      return right;
    });
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) align(column, (slot) => slot.left);
    for (const column of columns.toReversed()) align(column, (slot) => slot.right);
  }
  for (const column of columns) align(column, (slot) => [...slot.left, ...slot.right]);
  const slots = columns.flat();
  const top = slots.reduce((least, slot) => Math.min(least, slot.y - slot.height / 2), Infinity);
  for (const slot of slots) slot.y -= top;
  return {
    nodes,
    edges,
    columns: columns.length,
    height: slots.reduce((most, slot) => Math.max(most, slot.y + slot.height / 2), 0),
  };
}
