import {
  assertHasRevision,
  type BattleScene,
  BLANK,
  type Fact,
  type Figure,
  type Gauge,
  gaugeText,
  type Head,
  type Line,
  type Log,
  line,
  type Party,
  sceneAt,
  stepsOf,
  summaryAt,
  type Tag,
} from "@turnlog/core";
import { renderLines, renderPlaces, renderStatus, type Style } from "@turnlog/terminal";
import { catchBadLog } from "./source/bad-log.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading } from "./source/source.ts";

const GAUGE_NAMES = { hp: "HP", experience: "Experience" };

export interface StateOptions {
  readonly at?: number | undefined;
  readonly json?: boolean | undefined;
}

export function state(name: string, { at, json }: StateOptions, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  return reading(findSource(name, context), async (source) => {
    const log = await source.open();
    const head = await headAt(withProgress(log, "Folding", terminal), at);
    const { game, revision, seed, pinned } = head;
    const summary = catchBadLog(revision, () => summaryAt(head));
    if (json) {
      const content = pinned.hash;
      terminal.json({
        game: game.id,
        rules: game.rules,
        revision,
        seed,
        content,
        summary,
        state: head.state,
      });
      return;
    }
    const scene = catchBadLog(revision, () => renderScene(head, terminal.style));
    const place = `${game.title}, revision ${revision} of ${log.length - 1}`;
    terminal.lines([line(`"${log.save}" (${place}): ${summary}`, "strong"), BLANK]);
    terminal.print(scene);
  });
}

/** With a revision, reads no further than that. Without, reads to the end of the file. */
async function headAt(log: Log, revision: number | undefined): Promise<Head> {
  if (revision !== undefined) assertHasRevision(log, revision);
  let head = log.start;
  for await (const steps of stepsOf(log)) {
    for (const { after } of steps) {
      head = after;
      if (head.revision === revision) return head;
    }
  }
  return head;
}

function renderScene(head: Head, style: Style): string[] {
  const scene = sceneAt(head);
  switch (scene.kind) {
    case "battle":
      return renderLines(battleLines(scene), style);
    case "sheet":
      return renderLines(
        [line(scene.title, "heading"), ...scene.figures.flatMap(portray), ...scene.facts.map(tell)],
        style,
      );
    case "map":
      return renderStatus(head, style);
    case "places": {
      const { nodes, figures, facts } = scene;
      const names = nodes.map(({ name }, index) => `${index + 1} ${name}`).join(", ");
      return [
        ...renderPlaces(scene, (node) => nodes.indexOf(node) + 1, style),
        ...renderLines([line(names, "quiet"), ...figures.flatMap(portray), ...facts.map(tell)], style),
      ];
    }
  }
}

function battleLines({ place, player, opponent, parties, field }: BattleScene): Line[] {
  const sides = parties
    ? [parties.player, parties.opponent].flatMap(partyLines)
    : [player, opponent].flatMap(portray);
  return [line(place, "heading"), ...tagLines("On the field: ", field), ...sides];
}

/** Those that are fighting come first. */
function partyLines({ name, members, active, actives = [active], unseen, tags }: Party): Line[] {
  const ordered = [...new Set([...actives, ...members.keys()])].flatMap(
    (index) => members[index ?? -1] ?? [],
  );
  return [
    line(name, "heading"),
    ...tagLines("On this side: ", tags),
    ...ordered.flatMap(portray),
    ...(unseen > 0 ? [line(`${unseen} not seen`, "quiet")] : []),
  ];
}

function tagLines(lead: string, tags: readonly Tag[] = []): Line[] {
  return tags.length > 0 ? [line(lead + tags.map(({ label }) => label).join(", "))] : [];
}

function portray({ name, caption, level, badges, gauges, tags }: Figure): Line[] {
  const details = [
    caption,
    level === undefined ? "" : `level ${level}`,
    badges.map(({ label }) => label).join("/"),
  ].filter(Boolean);
  return [
    line(details.length > 0 ? `${name} (${details.join(", ")})` : name, "strong"),
    ...gauges.map((gauge) => line(`  ${gaugeName(gauge)}: ${gaugeText(gauge)}`)),
    ...tagLines("  ", tags),
  ];
}

function gaugeName(gauge: Gauge): string {
  return gauge.kind === "resource" ? gauge.name : GAUGE_NAMES[gauge.kind];
}

function tell({ label, value }: Fact): Line {
  return line(`${label}: ${value}`);
}
