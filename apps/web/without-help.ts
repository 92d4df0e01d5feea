import { type Game, isObject } from "@turnlog/core";
import type { Plugin } from "rolldown";
import { Visitor } from "rolldown/utils";

/**
 * Empties the sentences in which content schemas explain their keys, which only editors and the manual show. It takes
 * a string only if that is a whole `description`, and stands in a file that builds schemas.
 */
export function withoutHelp(games: readonly Game[]): Plugin {
  const help = sentencesOfHelp(games);
  return {
    name: "without-help",
    transform: {
      filter: { code: 'from "typebox"' },
      handler(source) {
        let [kept, from] = ["", 0];
        new Visitor({
          Literal({ value, start, end }) {
            if (typeof value !== "string" || !help.has(value)) return;
            kept += `${source.slice(from, start)}""`;
            from = end;
          },
        }).visit(this.parse(source, { lang: "ts" }));
        return kept + source.slice(from);
      },
    },
  };
}

function sentencesOfHelp(games: readonly Game[]): Set<string> {
  const sentences = new Set<string>();
  // A set, since a schema may hold itself.
  const nodes = new Set<unknown>(games.map(({ schemas }) => schemas.content));
  for (const node of nodes) {
    if (typeof node === "object" && node !== null) for (const child of Object.values(node)) nodes.add(child);
    const said = isObject(node) && node.description;
    if (typeof said === "string" && said.endsWith(".")) sentences.add(said);
  }
  return sentences;
}
