// What the editor draws over its text: colours, the chosen lines, and findings below theirs.

import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h } from "../../viewer/dom.js";
import { textLines, tokens } from "../../viewer/highlight.js";
import type { Annotation, Region } from "../../viewer/types.js";

/** Decorations that move with the text until they are replaced. */
function layer() {
  const set = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { effects, changes }) {
      const next = effects.findLast((effect) => effect.is(set));
      return next ? Decoration.set(next.value, true) : decorations.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

class Card extends WidgetType {
  constructor(readonly annotation: Annotation) {
    super();
  }

  override eq(other: Card) {
    return other.annotation.key === this.annotation.key;
  }

  toDOM(view: EditorView) {
    const element = h("div", { class: "card-frame" }, this.annotation.render());
    element.addEventListener("toggle", () => view.requestMeasure(), true);
    return element;
  }
}

const [marks, cards] = [layer(), layer()];

export function lineAt(text: Text, line: number) {
  return text.line(Math.max(1, Math.min(line, text.lines)));
}

export function withMarks(text: Text, chosen: Region[], context: Region[]) {
  const lines = (regions: Region[], name: string) =>
    regions.flatMap(({ line, end_line }) =>
      Array.from({ length: end_line - line + 1 }, (_, offset) =>
        Decoration.line({ class: name }).range(lineAt(text, line + offset).from),
      ),
    );
  return marks.set.of([...lines(chosen, "chosen"), ...lines(context, "context")]);
}

export function withCards(text: Text, annotations: Annotation[]) {
  const card = (annotation: Annotation) =>
    Decoration.widget({ widget: new Card(annotation), block: true, side: 1 }).range(
      lineAt(text, annotation.region.line).to,
    );
  return cards.set.of(annotations.map(card));
}

/** Those of the lines that are in sight. */
function colours({ state: { doc }, viewport }: EditorView): DecorationSet {
  const [first, last] = [doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number];
  const isText = textLines([...doc.iterLines(1, last + 1)]);
  const ranges = [];
  for (let number = first; number <= last; number++) {
    const line = doc.line(number);
    for (const { from, to, kind } of tokens(line.text, isText[number - 1] ?? false)) {
      ranges.push(Decoration.mark({ class: kind }).range(line.from + from, line.from + to));
    }
  }
  return Decoration.set(ranges);
}

export const decorations = [marks.field, cards.field, EditorView.decorations.of(colours)];
