/** Draws a whole battle from one seat's view. What the other side may be hiding depends on who it is. */

import type { Battle, Build, CreatureView, SeatView, SideView } from "@turnlog/battle";
import { findFormat, freshBuild, type Guesser, guessedBattle, recruiterFor } from "@turnlog/battle";
import type { CampaignRules, Content, TeamMember, Trainer } from "@turnlog/campaign";
import { botOf, levelOf, membersOf, titleOf, trainerBuild } from "@turnlog/campaign";
import { otherSide, type Random } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { likeDealtTeam } from "./like-dealt-team.ts";
import { likeOwnTeam } from "./like-own-team.ts";

/** How many of the pack's other trainers show what one of them may have. */
const PEERS = 3;

export function sampleBattle(view: SeatView, rules: CampaignRules, random: Random): Battle {
  return guessedBattle(view, rules, random, guesserFor(view, rules, random));
}

function guesserFor(view: SeatView, rules: CampaignRules, random: Random): Guesser {
  const { seat, sides, format } = view;
  const side = sides[otherSide(seat)];
  const level = side.team[0]?.level ?? 1;
  if (side.isWild) return likeWildCreatures(level, rules, random);
  const trainer = packTrainerOn(side, rules.content);
  if (trainer === undefined) {
    const likeOwn = likeOwnTeam(view, level, rules, random);
    const known = findFormat(rules.content, format.id);
    return known ? likeDealtTeam(known, level, rules, random, likeOwn) : likeOwn;
  }
  const models = modelsFor(trainer, rules.content);
  return models.length > 0
    ? likeMembers(models, level, rules, random)
    : likeWildCreatures(level, rules, random);
}

/** Untrained, with the moves of their level. */
function likeWildCreatures(level: number, rules: CampaignRules, random: Random): Guesser {
  const { content } = rules;
  return {
    complete: (seen) =>
      withMovesSeen(freshBuild(rules.species(seen.species).data, seen.level, content, random), seen),
    invent: (team) =>
      freshBuild(recruiterFor(rules, level).teammateFor(team, random), level, content, random),
  };
}

/** Each creature takes after one of `models`: in its training and item, and if it is unseen in all but its level. */
function likeMembers(
  models: readonly TeamMember[],
  level: number,
  rules: CampaignRules,
  random: Random,
): Guesser {
  const { content } = rules;
  return {
    complete(seen) {
      const { moves, ability, ...training } = random.pick(models);
      const build = trainerBuild({ ...training, species: seen.species, level: seen.level }, content, random);
      if (moves === undefined) return withMovesSeen(build, seen);
      // The model's moves were picked for it, so this one's are taken to be as well.
      const picked = recruiterFor(rules, seen.level).build(
        rules.species(seen.species).data,
        random,
        movesSeen(seen),
      );
      return { ...build, moves: picked.moves, ability: picked.ability };
    },
    invent: () => trainerBuild({ ...random.pick(models), level }, content, random),
  };
}

function movesSeen({ moves }: CreatureView): string[] {
  return moves.map(({ id }) => id);
}

function withMovesSeen(build: Build, seen: CreatureView): Build {
  return { ...build, moves: [...new Set([...movesSeen(seen), ...build.moves])].slice(0, MOVE_SLOTS) };
}

/** A player may take a trainer's name, so the creatures must be that trainer's too. */
function packTrainerOn({ trainer: name, team: seen }: SideView, { trainers }: Content): Trainer | undefined {
  return trainers.find(
    (trainer) =>
      titleOf(trainer) === name &&
      seen.every(({ species, level }) =>
        membersOf(trainer).some((member) => member.species === species && member.level === level),
      ),
  );
}

const modelsByTrainer = new WeakMap<Trainer, readonly TeamMember[]>();

/** The creatures of the other trainers who are nearest in level, and first of those who think as this one does. */
function modelsFor(trainer: Trainer, { trainers }: Content): readonly TeamMember[] {
  const thinksOtherwise = (other: Trainer): number => Number(botOf(other).bot !== botOf(trainer).bot);
  const distance = (other: Trainer): number => Math.abs(levelOf(other) - levelOf(trainer));
  const models =
    modelsByTrainer.get(trainer) ??
    trainers
      .filter((other) => !other.wild && titleOf(other) !== titleOf(trainer))
      .sort((a, b) => thinksOtherwise(a) - thinksOtherwise(b) || distance(a) - distance(b))
      .slice(0, PEERS)
      .flatMap(membersOf);
  modelsByTrainer.set(trainer, models);
  return models;
}
