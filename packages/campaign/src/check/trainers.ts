import { TEAM_SIZE } from "@turnlog/battle";
import { inEach, under } from "@turnlog/battle-content";
import { type ContentProblem, contentError, contentWarning, entry } from "@turnlog/core";
import type { Content, Trainer } from "../content/content.ts";
import { canBeHeld } from "../world/bag.ts";
import { startersOf, trainersInRegion } from "../world/region.ts";
import { fightsDoubles, membersOf, type TeamMember } from "../world/trainers.ts";

export function trainerProblems(trainer: Trainer, content: Content): ContentProblem[] {
  const { id, name, team, partner, items } = trainer;
  return [
    ...sizeProblems(trainer),
    ...(trainersInRegion(content).includes(trainer)
      ? []
      : [contentWarning([], `${name} is never fought. Add "${id}" to the "trainers" of a place.`)]),
    ...inEach("items", items, (item) =>
      entry(content.items, item).use?.kind === "medicine"
        ? []
        : [
            contentWarning(
              [],
              `"${item}" is no medicine, so ${name} cannot use it. To have it held, give it as a creature's "item".`,
            ),
          ],
    ),
    ...teamProblems(team, content),
    ...under(["partner"], teamProblems(partner?.team, content)),
  ];
}

function sizeProblems(trainer: Trainer): ContentProblem[] {
  const { name, partner, wild, items } = trainer;
  const members = membersOf(trainer);
  const sizes = [undefined, ...members.map(({ if_starter }) => if_starter)].map(
    (starter) =>
      members.filter(({ if_starter }) => if_starter === undefined || if_starter === starter).length,
  );
  const size = Math.max(...sizes);
  if (wild && (size > 1 || fightsDoubles(trainer) || items !== undefined)) {
    const message = `${name} is wild, so it is one creature alone, with no "partner", "doubles" or "items".`;
    return [contentError(["wild"], message)];
  }
  const who = partner ? `${name} and ${partner.name}` : name;
  return size > TEAM_SIZE
    ? [contentError(["team"], `${who} would have ${size} creatures, and a team has at most ${TEAM_SIZE}.`)]
    : [];
}

function teamProblems(team: readonly TeamMember[] | undefined, content: Content): ContentProblem[] {
  const starters = startersOf(content).map((each) => each.id);
  return inEach("team", team, ({ if_starter, item }) => [
    ...(if_starter === undefined || starters.includes(if_starter)
      ? []
      : [contentWarning(["if_starter"], `"${if_starter}" is not one of the starters.`)]),
    ...(item === undefined || canBeHeld(entry(content.items, item))
      ? []
      : [
          contentWarning(
            ["item"],
            `Holding "${item}" does nothing. For medicine to use in battle, give the trainer "items".`,
          ),
        ]),
  ]);
}
