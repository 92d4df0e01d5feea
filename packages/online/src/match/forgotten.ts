/** The store keeps every event, so the name of a deleted account is taken out of whatever leaves it. */
import { type Accounts, findAccount } from "../accounts/accounts.ts";
import { type Competitor, DELETED_NAME, type MatchSummary } from "../protocol/protocol.ts";
import { eventsIn } from "./events.ts";
import { rulesOf } from "./rules.ts";
import { headAfter, type Match, type MatchStep } from "./state.ts";

function shownName(name: string, accounts: Accounts): string {
  return findAccount(accounts, name)?.deleted ? DELETED_NAME : name;
}

function shown<Named extends Competitor>(competitor: Named, accounts: Accounts): Named {
  return { ...competitor, name: shownName(competitor.name, accounts) };
}

export function summaryWithoutDeleted(summary: MatchSummary, accounts: Accounts): MatchSummary {
  const { player, opponent } = summary.players;
  return {
    ...summary,
    players: { player: shown(player, accounts), opponent: opponent && shown(opponent, accounts) },
  };
}

export function matchWithoutDeleted(match: Match, accounts: Accounts): Match {
  const { terms, opponent } = match;
  const nameFor = (name: string): string => shownName(name, accounts);
  if ([terms.player, opponent].every((each) => !each || nameFor(each.name) === each.name)) return match;
  const { matches } = rulesOf(match.head.game);
  let head = match.steps[0]?.before ?? match.head;
  const steps = match.steps.map((step): MatchStep => {
    const before = head;
    const commits = step.commits.map(({ command, events }) => ({
      command: matches.renamed(command, nameFor),
      events: events.map((event) => matches.renamed(event, nameFor)),
    }));
    head = eventsIn(commits).reduce(headAfter, head);
    return { ...step, before, commits };
  });
  return {
    ...match,
    terms: { ...terms, player: shown(terms.player, accounts) },
    opponent: opponent && shown(opponent, accounts),
    head,
    steps,
    parts: {},
  };
}
