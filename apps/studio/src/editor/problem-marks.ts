/** Each problem is underlined and explained below its line, where it can be read without a pointer. */
import { type Range, StateEffect, type StateEffectType, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { PackProblem } from "@turnlog/packs";

const MOST_SHOWN = 200;

export const showProblems: StateEffectType<readonly PackProblem[]> = StateEffect.define();

export const problemMarks: StateField<DecorationSet> = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(showProblems))?.value;
    return problems ? marksOf(problems, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function marksOf(problems: readonly PackProblem[], text: Text): DecorationSet {
  const marks = problems.slice(0, MOST_SHOWN).flatMap((problem): Range<Decoration>[] => {
    const line = text.line(Math.min(problem.line, text.lines));
    const note = Decoration.widget({ widget: new Note(problem), block: true, side: 1 }).range(line.to);
    const word = /^.[^,:\]}#]*(?<! )/.exec(line.text.slice(problem.column - 1))?.[0];
    const from = line.from + problem.column - 1;
    return word
      ? [note, Decoration.mark({ class: `marked ${problem.severity}` }).range(from, from + word.length)]
      : [note];
  });
  return Decoration.set(marks, true);
}

class Note extends WidgetType {
  readonly problem: PackProblem;

  constructor(problem: PackProblem) {
    super();
    this.problem = problem;
  }

  override eq({ problem }: Note): boolean {
    return problem.message === this.problem.message && problem.severity === this.problem.severity;
  }

  toDOM(): HTMLElement {
    const { severity, message } = this.problem;
    return Object.assign(document.createElement("div"), {
      className: `note ${severity}`,
      textContent: message,
    });
  }
}
