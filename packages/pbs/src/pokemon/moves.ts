import { type Notes, quote } from "../read/notes.ts";
import { type Field, type Section, wholeNumberIn } from "../read/section.ts";
import type { Chart } from "./chart.ts";
import { type Category, type ElementType, type Move, RANGES } from "./pack.ts";
import type { Enrolled } from "./roster.ts";

/** In PBS this power means that a script works the damage out. */
export const VARIABLE_POWER = 1;
const NO_EFFECT = /^(None|0+)$/;

/** The move, if it is an attack of fixed power. */
export function readMove({ id, name, section }: Enrolled, chart: Chart, notes: Notes): Move | undefined {
  const category = section.value("Category");
  const power = powerOf(section, category);
  if (power === undefined) return undefined;
  if (power <= VARIABLE_POWER) {
    notes.loss(power === 0 ? "statusMove" : "variablePower", section.origin, section.label);
    return undefined;
  }
  const type = typeOf(section, chart);
  const effect = section.value("FunctionCode");
  if (effect && !NO_EFFECT.test(effect.text)) notes.loss("moveEffect", effect, section.label);
  const written = section.value("Accuracy");
  const accuracy = accuracyOf(section, written);
  if (written && accuracy === undefined) notes.loss("neverMisses", written, section.label);
  const move = {
    id,
    name,
    type: type.id,
    category: categoryOf(section, category, type),
    power,
    accuracy: accuracy ?? RANGES.accuracy.most,
    priority: priorityOf(section),
  };
  section.close();
  return move;
}

/** Its power, which is 0 for a status move. A move whose power makes no sense is skipped. */
export function powerOf(section: Section, category: Field | undefined): number | undefined {
  const field = section.value("Power", "BaseDamage");
  const power = field ? wholeNumberIn(field.text) : 0;
  const isStatus = category?.text.toLowerCase() === "status";
  const at = field ?? section.origin;
  if (power === undefined || power < 0) {
    section.problem(at, `has power ${quote(field?.text ?? "")}, which is not 0 or more. Skipped the move.`);
    return undefined;
  }
  if (!isStatus && power > 0) return section.whole(field, "power", RANGES.power, power);
  if (power > 0) section.problem(at, "is a status move, yet has power. Took it for a status move.");
  if (category && !isStatus) section.problem(at, "is an attack with no power. Took it for a status move.");
  return 0;
}

export function typeOf(section: Section, chart: Chart): ElementType {
  const field = section.value("Type");
  const remedy = `Used ${chart.plain.name}.`;
  if (field === undefined) section.problem(section.origin, `has no type. ${remedy}`);
  return (field && chart.use(field, section, remedy)) ?? chart.plain;
}

export function categoryOf(section: Section, field: Field | undefined, type: ElementType): Category {
  const written = field?.text.toLowerCase() ?? "";
  if (written === "physical" || written === "special") return written;
  // Fan games invent categories such as "ElderSpecial".
  const category = written.includes("special") ? "special" : type.category;
  const fault = field ? `has the unknown category ${quote(field.text)}` : "has power but no category";
  section.problem(field ?? section.origin, `${fault}. Used ${category}.`);
  return category;
}

/** Nothing for a move that cannot miss, which PBS writes as 0. */
export function accuracyOf(section: Section, field: Field | undefined): number | undefined {
  if (field && wholeNumberIn(field.text) === 0) return undefined;
  return section.whole(field, "accuracy", RANGES.accuracy, RANGES.accuracy.most);
}

export function priorityOf(section: Section): number {
  return section.whole(section.value("Priority"), "priority", RANGES.priority, 0);
}
