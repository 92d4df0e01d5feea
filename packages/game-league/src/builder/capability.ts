import { formatOf, formatTeam } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Builder, KIND_FIELD, TurnlogError } from "@turnlog/core";
import { type Draft, memberAt, readDraft } from "./draft.ts";
import { edited, speciesOpenTo } from "./edit.ts";
import { picksOf } from "./fields.ts";
import { sheetOf, withBaseStats } from "./sheet.ts";

export const builder: Builder<Content> = {
  sheet(text, format, content) {
    const { team, problems } = readDraft(text, content);
    return {
      team: text,
      unreadable: problems,
      ...sheetOf({ team, format: formatOf(content, format), content }),
    };
  },
  edit: (text, edit, format, content, random) =>
    formatTeam(edited(draftOf(text, format, content), edit, random), content),
  options(text, { member, field }, format, content) {
    const draft = draftOf(text, format, content);
    if (field === KIND_FIELD) return speciesOpenTo(draft).map((species) => withBaseStats(species, draft));
    const pick = picksOf(memberAt(draft, member), draft).find((each) => each.field === field);
    if (pick === undefined) throw new TurnlogError(`A creature has no "${field}" to choose.`);
    return pick.options();
  },
};

function draftOf(text: string, format: string, content: Content): Draft {
  const {
    team,
    problems: [problem],
  } = readDraft(text, content);
  if (problem) throw new TurnlogError(`Line ${problem.line}: ${problem.message}`);
  return { team, format: formatOf(content, format), content };
}
