/** How a hook changes what is happening, apart from blocking it. */
import { type Handlers, handleEach } from "../each-key.ts";
import type { Hook } from "../effects.ts";
import { parseRatio } from "../figures.ts";
import type { Modifiers } from "../modifiers.ts";
import type { Ignorable } from "../words.ts";
import { amountText } from "./amounts.ts";
import { elided, series, signed, times } from "./english.ts";
import { anyOf, type Voice } from "./voice.ts";

/** Each is said of several moves, as after "its attacks". */
export const IGNORING: Readonly<Record<Ignorable, string>> = {
  accuracy: "never miss",
  "accuracy-stages": "ignore changes to accuracy",
  "evasion-stages": "ignore changes to evasion",
  "offense-stages": "ignore changes to the attacking stat",
  "defense-stages": "ignore changes to the defending stat",
  "critical-hits": "land no critical hits",
  "fewer-hits": "hit as often as they can",
  "side-effects": "lose their side effects",
  "side-effects-on-target": "have no side effects on the target",
  "type-immunity": "ignore immunity by type",
  types: "have no type",
  abilities: "ignore abilities that would hinder them",
  barriers: "get past screens",
  decoys: "get past decoys",
  hiding: "reach a hiding target",
  redirection: "stay on their target",
  "few-hits": "hit at least four times",
  "later-misses": "check accuracy only once",
  "user-types": "get the bonus for sharing a type with their user",
  "least-power": "deal nothing if no power is left",
  "varying-power": "have a power of at least 60 if Terastallization strengthens them",
  "called-priority": "lend their priority to what they call",
  "uneven-accuracy": "aim later hits by stages first",
  damage: "deal no damage",
};

type Part<Key extends keyof Modifiers> = Handlers<NonNullable<Modifiers[Key]>, string>;

/** What the moves at hand do, in the plural. At other triggers, the bare figure, such as "double Speed". */
export function changesOf(hook: Hook, voice: Voice): string[] {
  const isAttack = hook.when === "attacking" || hook.when === "defending";
  const multiply: Part<"multiply"> = {
    power: (by) => `have ${times(by, "power")}`,
    offense: (by) => `deal ${times(by, "damage")}`,
    defense: (by) =>
      isOwnDefense(hook) ? times(by, "{defenses}") : `meet ${times(by, "Defense or Sp. Def")}`,
    accuracy: (by) => `have ${times(by, "accuracy")}`,
    raw_damage: (by) => `deal ${times(by, "damage")}`,
    same_type_bonus: (by) => `have a same-type bonus of ${Number((1.5 * parseRatio(by)).toFixed(2))}×`,
    damage: (by) => (isAttack ? `deal ${times(by, "damage")}` : times(by, "damage")),
    chance: (by) => `have ${times(by, "the chance of side effects")}`,
    healing: (by) => times(by, "the HP"),
    stages: (by) => (by === -1 ? "reversed" : by === 2 ? "doubled" : `multiplied by ${by}`),
    speed: (by) => times(by, "Speed"),
    weight: (by) => times(by, "weight"),
    effectiveness: (by) => `have ${times(by, "the effectiveness")}`,
  };
  const set: Part<"set"> = {
    type: (id) => `become ${anyOf("types", [id], voice)}`,
    power: (amount) => {
      const { of, times: by = "1", ...rest } = amount;
      if (of === "power" && Object.keys(rest).length === 0) return `have ${times(by, "power")}`;
      if (of === "hit-number" && Object.keys(rest).length === 0) return `have ${by} more power with each hit`;
      return `have a power of ${amountText(amount, voice)}`;
    },
    accuracy: (amount) => `have an accuracy of ${amountText(amount, voice)}`,
    damage: (amount) => {
      const lost = amountText(amount, voice, "HP");
      return lost.includes(voice.foe) ? `take ${lost}` : `take ${lost} from the target`;
    },
    turns: (turns) => `${turns} turns`,
    type_from: (which) => `take their user's ${which === "tera-type" ? "Tera" : "first"} type`,
    category: (category) => `become ${category}`,
    reach: (reach) => `reach ${reach.replaceAll("-", " ")}`,
    hits: (amount) => `hit ${amountText(amount, voice)} times`,
    base_accuracy: (accuracy) => `have an accuracy of ${accuracy}`,
    effectiveness: (by) => `count as ${times(by, "effective")}`,
    flag: (id) => `count as ${anyOf("flags", [id], voice)} moves`,
    without_flag: (id) => `count as no ${anyOf("flags", [id], voice)} moves`,
  };
  const add: Part<"add"> = {
    priority: (by) => `have ${signed(by)} priority`,
    haste: (by) => `go ${by > 0 ? "first" : "last"} within their priority`,
    critical: (by) => `land critical hits ${by > 0 ? "more" : "less"} often`,
    weight: (by) => `${Math.abs(by)} kg ${by > 0 ? "more" : "less"} weight`,
  };
  const changes: Handlers<Omit<Modifiers, "block" | "endure" | "alone">, string[]> = {
    set: (figures) => handleEach(set, figures),
    multiply: (figures) => handleEach(multiply, figures),
    add: (figures) => handleEach(add, figures),
    ignore: (ignored) => ignored.map((each) => IGNORING[each]),
  };
  return handleEach(changes, hook).flat();
}

/** It reads best as a fact about the holder: "it has 1.5× Defense". */
export function isOwnDefense({ when, multiply = {}, set, add, ignore }: Hook): boolean {
  return when === "defending" && Object.keys(multiply).join() === "defense" && !set && !add && !ignore;
}

/** The same said of one move, with no subject: "never misses", "double power". */
export function ofOneMove(changes: readonly string[]): string {
  const singular = changes.map((change) =>
    change
      .replace(/^(?:never )?\w+/, (verb) =>
        verb === "have" ? "has" : verb + (/(s|ch|o)$/.test(verb) ? "es" : "s"),
      )
      .replace(/\bthey\b|\bthem\b/, "it")
      .replace("their", "its"),
  );
  return series(elided(singular), "and").replace(/^has (?=double|half|[\d+-])/, "");
}
