import type { Side } from "@turnlog/core";
import { canAnalyse } from "@turnlog/search";
import { Icon, keepsUp, Narration, Segments, Theatre, useKeys, usePlayback, useSound } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseMoment } from "../../../wire/route.ts";
import { type Address, usePositionInAddress } from "../../shell/address.ts";
import { Notice } from "../../shell/notice.tsx";
import type { Analyst } from "../analysis/analyst.ts";
import { WinChance } from "../analysis/win-chance.tsx";
import type { Timeline } from "../log/timeline.ts";
import { BattleList } from "./battle-list.tsx";
import { ChapterList } from "./chapter-list.tsx";
import { HpChart } from "./hp-chart.tsx";
import { Inspector } from "./inspector.tsx";
import { RunPanel } from "./run-panel.tsx";
import { Transport } from "./transport.tsx";

const TABS = ["Chapters", "Battles", "Inspector"] as const;

interface Props {
  readonly timeline: Timeline;
  readonly address: Address;
  readonly analyst: Analyst;
  /** The log is a save that is still being played. It opens at its end. */
  readonly live?: boolean;
  /** No new events can arrive for now. */
  readonly cutOff?: boolean;
  /** It is known to be a fork, which a log may not show. */
  readonly isFork?: boolean;
  readonly onFork?: (at: number) => void;
}

export function Watch({
  timeline,
  address,
  analyst,
  live = false,
  cutOff = false,
  isFork = false,
  onFork,
}: Props): JSX.Element {
  const [speed, setSpeed] = useState(1);
  const tabs = TABS.filter((each) => each !== "Chapters" || timeline.chapters.length > 0);
  const [picked, setTab] = useState<(typeof TABS)[number]>();
  const tab = tabs.find((each) => each === picked) ?? tabs[0] ?? "Battles";
  const opening = (): number => revisionIn(address, timeline) ?? (live ? timeline.end.revision : 0);
  const playback = usePlayback(timeline, opening, speed);
  const { at, frame, seek } = playback;
  useSound(playback);

  const [side, setSide] = useState<Side>(() => sideIn(address));

  useLayoutEffect(() => {
    seek(opening);
    setSide(sideIn(address));
  }, [address]);
  // With no position in its address, a save opens at its end: so a reload goes on following it.
  usePositionInAddress(address, { at: live && keepsUp(playback) ? undefined : at, side });
  useKeys({
    c: () => setTab("Chapters"),
    b: () => setTab("Battles"),
    i: () => setTab("Inspector"),
    ...(onFork && { p: () => onFork(at) }),
  });

  const column = useRef<HTMLDivElement>(null);
  /** Seeks from a control that may be far below the stage. */
  const show = (revision: number): void => {
    seek(revision);
    column.current?.querySelector(".theatre")?.scrollIntoView({ block: "nearest" });
  };

  const battle = timeline.battleAt(at) ?? timeline.battles[0]?.battle;
  return (
    <div class="screen watching">
      <div ref={column} class="main-column">
        {timeline.damage && (
          <Notice
            error={`${timeline.damage.message}.`}
            nextStep={`All that comes before it plays here. ${timeline.damage.nextStep ?? ""}`}
          />
        )}
        <Theatre frame={frame} speed={playback.speed} />
        <Transport
          timeline={timeline}
          playback={playback}
          live={live && !cutOff}
          speed={speed}
          onSpeed={setSpeed}
        >
          {onFork && (
            <button type="button" class="button" onClick={() => onFork(at)}>
              <Icon name="fork" />
              Play from here
            </button>
          )}
        </Transport>
        <RunPanel timeline={timeline} isFork={isFork} />
        {battle && (
          <div key={battle.number} class="charts">
            {canAnalyse(timeline.game) && (
              <WinChance
                key={side}
                side={side}
                onSide={setSide}
                timeline={timeline}
                battle={battle}
                at={at}
                analyst={analyst}
                onSeek={seek}
                onShow={show}
              />
            )}
            <HpChart timeline={timeline} battle={battle} at={at} onSeek={seek} />
          </div>
        )}
      </div>
      <div class="side-column">
        <Narration playback={playback} />
        <section class="panel tabbed" aria-label={tab}>
          <Segments options={tabs} chosen={tab} onChoose={setTab} />
          {tab === "Chapters" && <ChapterList timeline={timeline} at={at} onSeek={show} />}
          {tab === "Battles" && <BattleList timeline={timeline} at={at} onSeek={show} />}
          {tab === "Inspector" && timeline.steps(at, at).map((step) => <Inspector key="shown" step={step} />)}
        </section>
      </div>
    </div>
  );
}

function sideIn({ fragment }: Address): Side {
  return parseMoment(fragment).side ?? "player";
}

function revisionIn({ fragment }: Address, { battles }: Timeline): number | undefined {
  const { at, battle = 0 } = parseMoment(fragment);
  return at ?? battles[battle - 1]?.battle.from;
}
