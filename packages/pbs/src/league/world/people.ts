/** What is left of an event as somebody to talk to, or as a scene that plays by itself. */
import type { Person, Step } from "@turnlog/campaign";
import { capitalised, NAME_LIMIT } from "@turnlog/core";
import { cut } from "../../read/notes.ts";
import { allOf, anyOf, branching, type Logic, negated } from "../events/logic.ts";
import { plainName } from "../events/speech.ts";
import { changesAnything, everyStep, isSpeech, rewritten } from "../events/steps.ts";
import { endsItself, type Scene, type Translated } from "./scenes.ts";

export interface Resident extends Pick<Person, "name" | "action"> {
  readonly isThere: Logic;
  readonly steps: readonly Step[];
  /** It is a sign, a shelf or the like, and only has words. */
  readonly isScenery: boolean;
  readonly graphic: string;
}

export interface Cutscene {
  readonly isDue: Logic;
  readonly steps: readonly Step[];
}

const THING = /^$|object|ball|item|door|sign|berry|tree|rock|machine|computer/i;
const UNNAMED = /^(EV\d+|NPC\s*\d*|Trainer|HiddenItem)?$/i;
/** What Essentials reads out of an event's name. */
const MARKUP = /,?\s*\b(size|sight|trainer|counter)\s*\([\d, ]*\)|\breflection\b/gi;
const WORDS_IN_A_LABEL = 4;

function isSpokenTo({ page: { trigger, graphic }, steps }: Scene): boolean {
  if (steps.length === 0) return false;
  return (
    trigger === "talk" ||
    ((trigger === "touch" || trigger === "sight") && !THING.test(graphic) && !changesAnything(steps))
  );
}

function nameOf({ name }: Translated["event"]): string | undefined {
  const written = plainName(name.replace(MARKUP, ""));
  return UNNAMED.test(written) ? undefined : written;
}

/** Somebody who comes up to the player says what nobody else is named for. */
function withSpeaker({ page, steps }: Scene, by: string | undefined): readonly Step[] {
  if (by === undefined || THING.test(page.graphic) || page.trigger !== "sight") return steps;
  return rewritten(steps, (step) => ((step.say ?? step.ask) === undefined ? step : { by, ...step }));
}

export function residentOf({ event, scenes }: Translated): Resident | undefined {
  const talks = scenes.filter(isSpokenTo);
  const isThere = scenes.reduce(
    (earlier: Logic, scene) =>
      isSpokenTo(scene) ? anyOf(scene.condition, earlier) : allOf(negated(scene.condition), earlier),
    false,
  );
  const graphic = talks.map(({ page }) => page.graphic).find((each) => !THING.test(each)) ?? "";
  // The last page whose condition holds is the live one.
  const steps = talks.reduce(
    (earlier: Step[], scene, index) => branching(index === 0 || scene.condition, scene.steps, earlier),
    [],
  );
  if (isThere === false) return undefined;
  const all = everyStep(steps);
  const own = nameOf(event);
  if (graphic !== "") {
    const name = own ?? all.find(({ by }) => by)?.by ?? nameByLooks(graphic);
    const spoken = rewritten(steps, ({ by, ...step }) =>
      by === undefined || by === name ? step : { ...step, by },
    );
    return { name, isThere, steps: spoken, isScenery: false, graphic };
  }
  const words = all.map(({ say, tell, ask }) => say ?? tell ?? ask).find(Boolean) ?? "Something";
  const name = own ?? labelOf(words);
  const action = own ? cut(`Look at ${own}`, NAME_LIMIT).trim() : name;
  return { name, action, isThere, steps, isScenery: !changesAnything(steps), graphic };
}

/** A thing with no name goes by its first words. */
function labelOf(words: string): string {
  const whole = plainName(words);
  const start = cut(whole.split(" ").slice(0, WORDS_IN_A_LABEL).join(" "), NAME_LIMIT - 1);
  return (start === whole ? whole : `${start.replace(/[\s.,:;!?-]+$/, "")}…`) || "Something";
}

/** `trainer_LASS` is a Lass, and `NPC 07` could be anybody. */
function nameByLooks(graphic: string): string {
  const [, type] = /^trainer_(?:[A-Z]+_(?=[A-Z][a-z]))?([A-Za-z]{3,30})/.exec(graphic) ?? [];
  return type === undefined ? "Somebody" : capitalised(type.toLowerCase());
}

/** Words alone, on touching a spot, are a barrier or a warning that has no meaning without the map. */
export function isBarrier(scene: Scene): boolean {
  return !isSpokenTo(scene) && scene.steps.length > 0 && !changesAnything(scene.steps);
}

/** `mark` gives a new flag, for one that would otherwise be told on every visit. */
export function cutscenesOf({ event, scenes }: Translated, mark: () => string): Cutscene[] {
  return scenes
    .filter((scene) => !isSpokenTo(scene) && changesAnything(scene.steps) && scene.isLive !== false)
    .map((scene) => {
      const [{ isLive }, steps] = [scene, withSpeaker(scene, nameOf(event))];
      const isSilent = !everyStep(steps).some(
        (step) => isSpeech(step) || step.ask || step.battle || step.add || step.heal || step.take,
      );
      if (isSilent || endsItself(steps, isLive)) return { isDue: isLive, steps };
      const name = mark();
      const hasBattle = everyStep(steps).some(({ battle }) => battle);
      return {
        isDue: allOf(isLive, negated({ flag: [name] })),
        steps: hasBattle ? [...steps, { set: { name } }] : [{ set: { name } }, ...steps],
      };
    });
}
