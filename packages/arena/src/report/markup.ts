/** HTML that is safe by construction: whatever is put into a template is escaped, unless it is a template. */
import { UNPRINTABLE } from "@turnlog/core";
export class Markup {
  readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  static of(literals: TemplateStringsArray, ...parts: readonly Part[]): Markup {
    return new Markup(
      literals.reduce((text, literal, index) => text + textOf(parts[index - 1] ?? "") + literal),
    );
  }
}

type Part = string | number | Markup | readonly Markup[];

export const html: typeof Markup.of = Markup.of;

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(textOf).join("");
  return String(part)
    .replace(UNPRINTABLE, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
