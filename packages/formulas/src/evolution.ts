import { type ContentProblem, contentError, type Path } from "@turnlog/core";

/** One way in which a species evolves, and where its `into` stands in the species. */
export interface Evolution {
  readonly into: string;
  readonly path: Path;
}

/** An error at each evolution that closes a circle. */
export function evolutionCircles<Species extends { readonly id: string }>(
  species: readonly Species[],
  evolutionsOf: (species: Species) => readonly Evolution[],
): ContentProblem[] {
  const unvisited = new Map(
    species.map((each, index) => [each.id, { index, ways: [...evolutionsOf(each)] }]),
  );
  const problems: ContentProblem[] = [];
  // A line of evolutions can be longer than the call stack is deep.
  const chain: { id: string; index: number; ways: Evolution[] }[] = [];
  const places = new Map<string, number>();
  const visit = (id: string): void => {
    const found = unvisited.get(id);
    if (found === undefined) return;
    unvisited.delete(id);
    places.set(id, chain.push({ id, ...found }) - 1);
  };
  for (const { id } of species) {
    visit(id);
    for (let last = chain.at(-1); last !== undefined; last = chain.at(-1)) {
      const way = last.ways.shift();
      const start = way && places.get(way.into);
      if (way === undefined) {
        places.delete(last.id);
        chain.pop();
      } else if (start === undefined) {
        visit(way.into);
      } else {
        const circle = [last, ...chain.slice(start)].map((each) => each.id).join(" -> ");
        const message = `These evolutions go round in a circle: ${circle}. Remove one "evolves".`;
        problems.push(contentError(["species", last.index, ...way.path], message));
        last.ways = [];
      }
    }
  }
  return problems;
}
