import { inEach, isBattleOnly, under } from "@turnlog/battle-content";
import { type ContentProblem, contentError, entry } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { allSteps } from "../content/scripts.ts";

/** A form that exists only in battle is never met or evolved into, or a player could keep it. */
export function battleFormProblems(content: Content): ContentProblem[] {
  const check = (key: string, id: string): ContentProblem[] => {
    const form = entry(content.species, id);
    if (!isBattleOnly(form) || form.form_of === undefined) return [];
    const stone = form.mega?.item === undefined ? "" : `, which becomes it by holding "${form.mega.item}"`;
    return [contentError([key], `${form.name} exists only in battle. Name "${form.form_of}"${stone}.`)];
  };
  const met = ({ species }: { readonly species?: string } = {}): ContentProblem[] =>
    species === undefined ? [] : check("species", species);
  return [
    ...allSteps(content).flatMap(({ step: { give, trade, battle }, path }) =>
      under(path, [
        ...under(["give"], met(give)),
        ...under(["trade", "get"], met(trade?.get)),
        ...under(["battle"], met(battle)),
      ]),
    ),
    ...inEach("places", content.places, ({ wild }) => inEach("wild", wild, met)),
    ...inEach("trainers", content.trainers, ({ team, partner }) => [
      ...inEach("team", team, met),
      ...under(["partner"], inEach("team", partner?.team, met)),
    ]),
    ...inEach("species", content.species, ({ evolves }) =>
      inEach("evolves", evolves, ({ into }) => check("into", into)),
    ),
  ];
}
