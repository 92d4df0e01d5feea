import type { Battle, BattleEvent } from "@turnlog/battle";
import {
  checkBuild,
  choicesOf,
  type Decision,
  decideChoices,
  formatOf,
  formatsOf,
  isChoosing,
  NO_SPECIES,
  type Rulebook,
  rulebookOf,
  seatView,
  startBattle,
  startOf,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { afterBattles, Draft, decideInWorld } from "@turnlog/campaign";
import { checkName, findEntry, isRefusal, NOT_NOW, type Random, type Refusal, refuse } from "@turnlog/core";
import { dealTeams } from "./match/deal.ts";
import { forfeit } from "./match/forfeit.ts";
import type { Command, CommandNamed } from "./model/commands.ts";
import type { Event } from "./model/events.ts";
import { battleIn, isExhibition, isHostDue, type State } from "./model/state.ts";
import { obstacleTo } from "./view/battle/obstacles.ts";

type Opening = CommandNamed<"start-exhibition" | "start-match">;
type Outcome = readonly Event[] | Refusal;

export function decide(state: State, command: Command, content: Content, random: Random): Outcome {
  switch (command.type) {
    case "choose": {
      const battle = battleIn(state);
      const events = battle ? choose(battle, command, content, random) : NOT_NOW;
      if (isRefusal(events) || state.phase !== "battling" || events.at(-1)?.type !== "BattleEnded")
        return events;
      const draft = new Draft(state, content, random);
      draft.emit(...events);
      return afterBattles(draft) ?? draft.events;
    }
    case "request-exhibition":
      if (content.species.length === 0) return refuse(NO_SPECIES);
      return state.phase === "title" ? [{ type: "ExhibitionRequested", data: {} }] : NOT_NOW;
    case "start-exhibition":
      return state.phase === "title" || state.phase === "exhibition-requested"
        ? startExhibition(command, content, random)
        : NOT_NOW;
    case "start-match":
      return state.phase === "title" ? startExhibition(command, content, random) : NOT_NOW;
    case "deal-match":
      return state.phase === "title" ? dealMatch(command, content, random) : NOT_NOW;
    case "forfeit":
      return forfeit(state, command);
    case "wait":
      return isHostDue(state) ? [{ type: "Waited", data: {} }] : NOT_NOW;
    default: {
      if (isExhibition(state)) return NOT_NOW;
      const draft = new Draft(state, content, random);
      return decideInWorld(draft, command) ?? draft.events;
    }
  }
}

function dealMatch(command: CommandNamed<"deal-match">, content: Content, random: Random): Outcome {
  if (content.species.length === 0) return refuse(NO_SPECIES);
  const unknown = checkFormat(command.format, content);
  if (unknown) return unknown;
  const { start, dealt } = dealTeams(command, rulebookOf(content), random);
  const events = startExhibition(start, content, random);
  return isRefusal(events) ? events : events.toSpliced(1, 0, ...dealt);
}

function startExhibition(command: Opening, content: Content, random: Random): Outcome {
  const refusal = [command.player, command.opponent]
    .flatMap(({ trainer, team }) => [checkName(trainer), ...team.map((build) => checkBuild(build, content))])
    .find((each) => each !== undefined);
  if (refusal) return refusal;
  const unknown = checkFormat(command.format, content);
  if (unknown) return unknown;
  const { events } = openExhibition(command, rulebookOf(content), random);
  if (command.type === "start-match") return [{ type: "MatchArranged", data: {} }, ...events];
  return [{ type: "ExhibitionArranged", data: { bot: command.bot } }, ...events];
}

/** The builds must be sound. Whether the format allows the teams is for whoever read them to say. */
function openExhibition(command: Opening, rules: Rulebook, random: Random): Decision {
  return startBattle(startOf(command, formatOf(rules.content, command.format), rules), rules, random);
}

function checkFormat(id: string | undefined, content: Content): Refusal | undefined {
  return id === undefined || findEntry(formatsOf(content), id)
    ? undefined
    : refuse(`There is no format "${id}".`);
}

function choose(
  battle: Battle,
  { side, choice, others = [] }: CommandNamed<"choose">,
  content: Content,
  random: Random,
): readonly BattleEvent[] | Refusal {
  const rules = rulebookOf(content);
  const choices = choicesOf(battle, side, rules);
  if (choices.length === 0) return NOT_NOW;
  if (!choices.includes(choice))
    return refuse(obstacleTo(choice, { view: seatView(battle, side, rules), content }));
  const decision = decideChoices(battle, { [side]: choice }, rules, random);
  const [next, ...rest] = others;
  if (next === undefined) return decision.events;
  if (decision.events.length > 1 || !isChoosing(decision.battle[side]))
    return refuse("That is more choices than this turn takes.");
  const later = choose(
    decision.battle,
    { type: "choose", side, choice: next, others: rest },
    content,
    random,
  );
  return isRefusal(later) ? later : [...decision.events, ...later];
}
