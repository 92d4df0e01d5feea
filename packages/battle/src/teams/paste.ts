/** Teams as text, in Showdown's export format. */

import type { BattleContent, Species } from "@turnlog/battle-content";
import {
  capitalised,
  checkName,
  type Entry,
  findEntry,
  isRefusal,
  type TeamProblem,
  TurnlogError,
  teamsInPaste,
  toLooseId,
} from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import { NATURES, NEUTRAL_NATURE, natureEffect } from "../engine/natures.ts";
import { type Build, MAX_EFFORT, MAX_FRIENDSHIP, TEAM_SIZE } from "../state/events.ts";
import { asBrought, checkCanBecome } from "./brought-form.ts";
import { formatsOf } from "./formats.ts";
import { hiddenPowerOf, ivsForType } from "./hidden-power.ts";
import type { Team } from "./member.ts";
import { findNamed, spellingOf, suggestion } from "./names.ts";
import { creaturesIn, type Written, type WrittenCreature } from "./paste-lines.ts";
import { formatSpread, parseSpread, type Spread } from "./spread.ts";

/** Many times the longest team, and little enough that no text takes long to refuse. */
const MOST_CHARACTERS = 20_000;
const LONGEST_QUOTE = 60;
const NOTHING = ["", "none", "(none)", "noability", "noitem", "(noitem)"];
const NATURE_ENTRIES = NATURES.map((id) => ({ id, name: capitalised(id) }));

export interface PastedCreature {
  readonly build: Build;
  /** Where each part of it stands in the text. */
  readonly written: WrittenCreature;
}

export interface Paste {
  /** Those that could be read. They are the team only if there is no problem. */
  readonly creatures: readonly PastedCreature[];
  /** In the order of their lines. */
  readonly problems: readonly TeamProblem[];
}

/** Throws a `TurnlogError` that lists every problem with its line. */
export function parseTeam(text: string, content: BattleContent): Team {
  const { creatures, problems } = readPaste(text, content);
  if (problems.length === 0) return creatures.map(({ build }) => build);
  throw new TurnlogError(problems.map(({ line, message }) => `Line ${line}: ${message}`).join("\n"));
}

/** Of several teams, the first. */
export function readPaste(paste: string, content: BattleContent): Paste {
  const [{ text }] = teamsInPaste(paste);
  if (text.trim().length > MOST_CHARACTERS) {
    return { creatures: [], problems: [{ line: 1, message: "This is far too long to be one team." }] };
  }
  const problems: TeamProblem[] = [];
  const all = creaturesIn(text, content, problems);
  const reader = new BuildReader(content, problems);
  const creatures = all.slice(0, TEAM_SIZE).flatMap((written) => {
    const build = reader.read(written);
    return build ? { build, written } : [];
  });
  const extra = all[TEAM_SIZE]?.species;
  if (extra)
    problems.push({
      line: extra.line,
      message: `A team has at most ${TEAM_SIZE} creatures, and here another starts.`,
    });
  if (all.length + problems.length === 0) problems.push({ line: 1, message: "The team has no creature." });
  return { creatures, problems: problems.sort((a, b) => a.line - b.line) };
}

/** `parseTeam` gives the same team back. */
export function formatTeam(team: Team, content: BattleContent): string {
  return team.map((build) => `${linesOf(build, content).join("\n")}\n`).join("\n");
}

function linesOf(build: Build, content: BattleContent): string[] {
  const { name, level, gender, nature, friendship, ability, item, teraType } = build;
  const species = findEntry(content.species, build.species);
  const kind = spellingOf(content.species, build.species);
  const [evs, ivs] = [formatSpread(build.evs, 0), formatSpread(build.ivs, MAX_INDIVIDUAL_VALUE)];
  const heading = [
    name === species?.name ? kind : `${name} (${kind})`,
    gender && (gender === "male" ? "(M)" : "(F)"),
    item && `@ ${spellingOf(content.items, item)}`,
  ];
  return [
    heading.filter(Boolean).join(" "),
    ability === null
      ? species?.abilities[0] && "Ability: No Ability"
      : `Ability: ${spellingOf(content.abilities, ability)}`,
    level !== MAX_LEVEL && `Level: ${level}`,
    friendship !== MAX_FRIENDSHIP && `Happiness: ${friendship}`,
    teraType && `Tera Type: ${spellingOf(content.types, teraType)}`,
    evs && `EVs: ${evs}`,
    `${spellingOf(NATURE_ENTRIES, nature)} Nature`,
    ivs && `IVs: ${ivs}`,
    ...build.moves.map((move) => `- ${spellingOf(content.moves, move)}`),
  ].flatMap((line) => line || []);
}

/** Goes on past a mistake with the usual value, so that one reading finds them all. */
class BuildReader {
  readonly #content: BattleContent;
  readonly #problems: TeamProblem[];

  constructor(content: BattleContent, problems: TeamProblem[]) {
    this.#content = content;
    this.#problems = problems;
  }

  read(written: WrittenCreature): Build | undefined {
    const { abilities, items } = this.#content;
    const { fields, nickname } = written;
    const species = this.#species(written.species);
    const badName = nickname === undefined ? undefined : checkName(nickname);
    if (badName) this.#blame(written.species, badName.refused);
    const effort = this.#spread(fields.evs, 0, MAX_EFFORT);
    const parts = {
      level: this.#whole("The level", fields.level, 1, MAX_LEVEL),
      gender: this.#gender(fields.gender, species),
      nature: this.#nature(fields, effort),
      ivs: this.#spread(fields.ivs, MAX_INDIVIDUAL_VALUE, MAX_INDIVIDUAL_VALUE).values,
      evs: effort.values,
      friendship: this.#whole("Happiness", fields.happiness, 0, MAX_FRIENDSHIP),
      ability: fields.ability
        ? this.#optional("ability", abilities, fields.ability)
        : (species?.abilities[0] ?? null),
      item: fields.item ? this.#optional("item", items, fields.item) : null,
      moves: this.#moves(written),
      ...this.#teraType(fields.tera),
    };
    if (species === undefined) return undefined;
    const name = nickname ?? species.name;
    if (written.moves.length === 0) {
      this.#blame(written.species, `${name} has no move. Give each on a line of its own, after a dash.`);
    }
    const build = { name, species: species.id, ...parts, ivs: ivsForType(parts, written, this.#content) };
    const stranded = checkCanBecome(build, species, this.#content);
    if (stranded) this.#blame(written.species, stranded.refused);
    return asBrought(build, this.#content);
  }

  #species(written: Written): Species | undefined {
    const { species, moves } = this.#content;
    const move = findNamed(species, written.text) ? undefined : findNamed(moves, written.text);
    if (move === undefined) return this.#find("species", species, written);
    this.#blame(written, `A move goes after a dash, as in "- ${move.name}".`);
    return undefined;
  }

  #moves({ moves: all, fields }: WrittenCreature): string[] {
    const ids: string[] = [];
    for (const written of all.slice(0, MOVE_SLOTS)) {
      const move =
        hiddenPowerOf(written.text, fields.hiddenPower?.text, this.#content) ??
        this.#find("move", this.#content.moves, written);
      if (move && ids.includes(move.id)) this.#blame(written, `It already has ${move.name}.`);
      if (move) ids.push(move.id);
    }
    const extra = all[MOVE_SLOTS];
    if (extra) this.#blame(extra, `A creature has at most ${MOVE_SLOTS} moves.`);
    return ids;
  }

  /** Where no format lets a creature Terastallize, the line means nothing. */
  #teraType(written: Written | undefined): Pick<Build, "teraType"> {
    const matters = formatsOf(this.#content).some(({ gimmicks }) => gimmicks?.includes("terastallize"));
    const type = written?.text && matters ? this.#find("type", this.#content.types, written) : undefined;
    return type ? { teraType: type.id } : {};
  }

  /** With none given it is the species' own, or male, so that the same text is always the same team. */
  #gender(written: Written | undefined, species: Species | undefined): Build["gender"] {
    if (written === undefined) {
      if (species?.genders === "none") return null;
      return species?.genders === "female" ? "female" : "male";
    }
    if (/^m(ale)?$/i.test(written.text)) return "male";
    if (!/^f(emale)?$/i.test(written.text)) this.#blame(written, "A gender is M or F.");
    return "female";
  }

  /** With none given it is the most. */
  #whole(what: string, written: Written | undefined, least: number, most: number): number {
    if (written === undefined) return most;
    const value = /^\d+$/.test(written.text) ? Number(written.text) : Number.NaN;
    if (value >= least && value <= most) return value;
    this.#blame(written, `${what} must be a whole number from ${least} to ${most}.`);
    return most;
  }

  /** It is named, or shown by the signs among the EVs, or both. */
  #nature({ nature, evs }: WrittenCreature["fields"], { raised, lowered }: Spread): string {
    const named = nature && this.#find("nature", NATURE_ENTRIES, nature);
    const fitsSigns = (id: string): boolean =>
      raised.every((stat) => natureEffect(id, stat) > 100) &&
      lowered.every((stat) => natureEffect(id, stat) < 100);
    if (evs === undefined || raised.length + lowered.length === 0) return named?.id ?? NEUTRAL_NATURE;
    if (named && !fitsSigns(named.id))
      this.#blame(evs, `The + and - here do not fit the ${named.name} nature. Remove one or the other.`);
    const [shown, another] = NATURES.filter(fitsSigns);
    if (!nature && (shown === undefined || another))
      this.#blame(evs, "To give a nature, mark one stat with + and another with -. Neither can be HP.");
    return named?.id ?? shown ?? NEUTRAL_NATURE;
  }

  #spread(written: Written | undefined, usual: number, most: number): Spread {
    const spread = parseSpread(written?.text ?? "", usual, most);
    if (!isRefusal(spread)) return spread;
    if (written) this.#blame(written, spread.refused);
    return { values: perStat(usual), raised: [], lowered: [] };
  }

  #optional(noun: string, entries: readonly Entry[], written: Written): string | null {
    const isNothing = NOTHING.includes(toLooseId(written.text)) && !findNamed(entries, written.text);
    return isNothing ? null : (this.#find(noun, entries, written)?.id ?? null);
  }

  #find<E extends Entry>(noun: string, entries: readonly E[], written: Written): E | undefined {
    const { text } = written;
    const found = findNamed(entries, text);
    if (found) return found;
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
    this.#blame(written, `There is no ${noun} "${quote}".${suggestion(entries, text)}`);
    return undefined;
  }

  #blame({ line }: Written, message: string): void {
    this.#problems.push({ line, message });
  }
}
