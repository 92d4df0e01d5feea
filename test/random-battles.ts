/** Seeded League battles between random choices. What they came to is pinned, so nothing here may roll differently. */
import {
  advance,
  canonicalJson,
  decideAt,
  diceFor,
  hashText,
  isRefusal,
  startingHead,
} from "../packages/core/src/index.ts";

const SEATS = ["player", "opponent"];
const STATS = ["hp", "attack", "defense", "special_attack", "special_defense", "speed"];
const MOST_CHOICES = 80;

function randomBuild(content, random) {
  const idIn = (table) => random.pick(content[table]).id;
  const spread = (most) => Object.fromEntries(STATS.map((stat) => [stat, random.int(0, most)]));
  return {
    name: "Someone",
    species: idIn("species"),
    level: random.int(40, 60),
    gender: random.pick(["male", "female", null]),
    nature: random.pick(["serious", "adamant", "timid"]),
    ivs: spread(31),
    evs: spread(85),
    friendship: random.int(0, 255),
    ability: idIn("abilities"),
    item: random.chance(4, 5) ? idIn("items") : null,
    moves: [...new Set([1, 2, 3, 4].map(() => idIn("moves")))],
  };
}

/** Three a side, as rules 1 had it. */
export function plainOpening(content, random) {
  const entrant = (trainer) => ({ trainer, team: [1, 2, 3].map(() => randomBuild(content, random)) });
  return { type: "start-match", player: entrant("Ada"), opponent: entrant("Bo") };
}

/** Four a side with Tera types, or now and then a team from the format's sets, which suit its forms. */
export function openingIn(format) {
  return (content, random) => {
    const species = content.species.filter(({ form_of }) => form_of === undefined);
    const build = () => ({
      ...randomBuild({ ...content, species }, random),
      teraType: random.pick(content.types).id,
    });
    const entrant = (trainer) => ({ trainer, team: random.chance(1, 4) ? null : [1, 2, 3, 4].map(build) });
    return { type: "deal-match", player: entrant("Ada"), opponent: entrant("Bo"), level: 50, format };
  };
}

/** Each command with its events, and the legal choices that it was one of. */
export function randomBattle({ game, pinned }, seed, openingOf) {
  const random = diceFor(seed).bot(0);
  const rules = game.battles.rulesOf(pinned.content);
  const commits = [];
  let head = startingHead(game, seed, pinned);
  const play = (command, choices) => {
    const events = decideAt(head, command);
    if (isRefusal(events)) throw new Error(`In the battle "${seed}": ${events.refused}`);
    commits.push({ command, events, choices });
    head = events.reduce((before, event) => advance(before, event, () => pinned), head);
  };
  play(openingOf(pinned.content, random));
  for (let made = 0; made < MOST_CHOICES; made++) {
    const choicesOf = (seat) => rules.choices(game.battles.positionIn(head.state), seat).toSorted();
    const side = SEATS.find((seat) => choicesOf(seat).length > 0);
    if (side === undefined) break;
    const choices = choicesOf(side);
    const moves = choices.filter((choice) => choice.startsWith("move"));
    const choice = random.pick(moves.length > 0 && random.chance(3, 4) ? moves : choices);
    play({ type: "choose", side, choice }, choices);
  }
  return commits;
}

/** The start of a hash of all a battle's legal choices and events. */
export function digestOf(commits) {
  const history = commits.flatMap(({ choices, events }) => (choices ? [choices, events] : [events]));
  return hashText(canonicalJson(history)).slice(0, 8);
}
