import type { Playback } from "@turnlog/stage";
import { IconButton, isMoving, keepsUp, useKeys } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Timeline } from "../log/timeline.ts";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const MOST_BATTLES_MARKED = 200;

interface Props {
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly live: boolean;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
  readonly children: ComponentChildren;
}

/** The scrubber, and the buttons and keys that move through a log. */
export function Transport({ timeline, playback, live, speed, onSpeed, children }: Props): JSX.Element {
  const { at, end, late, seek, toggle } = playback;
  const byEvent = (direction: 1 | -1) => (): void => seek((from) => from + direction);
  const byTurn = (direction: 1 | -1) => (): void => seek((from) => timeline.turnFrom(from, direction));
  const byBattle = (direction: 1 | -1) => (): void => seek((from) => timeline.battleFrom(from, direction));
  const bySpeed = (direction: 1 | -1) => (): void =>
    onSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
  useKeys({
    " ": toggle,
    k: toggle,
    ArrowLeft: byEvent(-1),
    ArrowRight: byEvent(1),
    "Shift+ArrowLeft": byTurn(-1),
    "Shift+ArrowRight": byTurn(1),
    j: byTurn(-1),
    l: byTurn(1),
    "[": byBattle(-1),
    "]": byBattle(1),
    Home: () => seek(0),
    End: () => seek(end),
    "-": bySpeed(-1),
    "+": bySpeed(1),
    "=": bySpeed(1),
  });
  const marks = useMemo(() => <BattleMarks timeline={timeline} />, [timeline, end]);
  const battle = timeline.battleAt(at);
  const paused = !isMoving(playback);
  return (
    <section class="panel transport" aria-label="Playback">
      <div class="scrubber" style={{ "--share": end > 0 ? at / end : 0 }}>
        {marks}
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`Revision ${at} of ${end}`}
          min={0}
          max={end}
          value={at}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons">
        <IconButton icon="first" label="Start" onClick={() => seek(0)} />
        <IconButton icon="previousTurn" label="Previous turn" onClick={byTurn(-1)} />
        <IconButton icon="previous" label="Previous event" onClick={byEvent(-1)} />
        <IconButton
          icon={paused ? "play" : "pause"}
          label={paused ? "Play" : "Pause"}
          onClick={toggle}
          primary
        />
        <IconButton icon="next" label="Next event" onClick={byEvent(1)} />
        <IconButton icon="nextTurn" label="Next turn" onClick={byTurn(1)} />
        <IconButton icon="last" label="End" onClick={() => seek(end)} />
      </div>
      <div class="buttons">
        <IconButton icon="left" label="Previous battle" onClick={byBattle(-1)} />
        <span class="position">
          {battle && <b>Battle {battle.number.toLocaleString("en")}</b>}
          {at.toLocaleString("en")} / {end.toLocaleString("en")}
        </span>
        <IconButton icon="right" label="Next battle" onClick={byBattle(1)} />
      </div>
      <div class="row">
        {live && keepsUp(playback) && !late && <span class="live">Live</span>}
        {late && (
          <button type="button" class="button" onClick={() => seek(end)}>
            Catching up: skip
          </button>
        )}
        <select
          aria-label="Speed"
          value={speed}
          onChange={({ currentTarget }) => onSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        {children}
      </div>
    </section>
  );
}

function BattleMarks({ timeline }: { readonly timeline: Timeline }): JSX.Element {
  const { battles, end } = timeline;
  return (
    <svg viewBox={`0 0 ${Math.max(1, end.revision)} 1`} preserveAspectRatio="none" aria-hidden="true">
      {battles.length <= MOST_BATTLES_MARKED &&
        battles.map(({ battle, victor }) => (
          <rect
            key={battle.number}
            class={victor ? "won" : battle.result}
            x={battle.from}
            width={timeline.endOf(battle) - battle.from}
            height="1"
          />
        ))}
    </svg>
  );
}
