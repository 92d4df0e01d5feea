/** Team preview: who is brought, leads first. */

import { type CreatureView, pickChoice, picksDue } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { labelIn, type Option } from "../parts/menus.ts";
import { typeName } from "../parts/sight.ts";
import { type Asking, choose } from "./asking.ts";
import { captionOf, figureOf } from "./scene.ts";

export function pickQuestion({ view: { format, sides } }: Asking): string {
  const { team, brought } = sides.player;
  const due = picksDue(format, team.length);
  const leads = brought.length === 0 ? "Who leads?" : "Who else leads?";
  const question = brought.length < format.actives ? leads : "Who waits on the bench?";
  return due > 1 ? `${question} (${brought.length + 1} of ${due})` : question;
}

export function pickChoices(asking: Asking): Option[] {
  const { view, content } = asking;
  const { team, brought } = view.sides.player;
  return team.map((creature, index) => {
    const figure = { ...figureOf(creature, content), level: undefined, gauges: [] };
    const detail = detailOf(creature, content);
    const place = brought.indexOf(index) + 1;
    const card = { figure, ...(place > 0 && { value: `#${place}` }) };
    return choose(labelIn(team, index), pickChoice(index), asking, { badges: figure.badges, card, detail });
  });
}

function detailOf(creature: CreatureView, content: Content): string {
  const { teraType } = creature;
  return [captionOf(creature, content), teraType && `Tera ${typeName(teraType, content)}`]
    .filter(Boolean)
    .join(", ");
}
