import { nameOf } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import { ErrorNotice, Pending } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Studio, useStudio } from "../context/studio.ts";
import { Board } from "./board.tsx";
import { join, move, part } from "./region-edits.ts";
import { type RegionShape, regionShapeOf } from "./region-shape.ts";
import { useRegion } from "./use-region.ts";

/** If the selected entry is one of a map's places. */
export function mapShapeFor({ game, selected }: Pick<Studio, "game" | "selected">): RegionShape | undefined {
  const shape = game && regionShapeOf(game.schemas.content);
  return "entry" in selected && selected.entry.table === shape?.table ? shape : undefined;
}

export function RegionMap({ shape }: { readonly shape: RegionShape }): JSX.Element {
  const { checked, selected, select } = useStudio();
  const { region, error, edit } = useRegion(shape);
  const current = "entry" in selected ? selected.entry.id : "";
  const [isJoining, setJoining] = useState(false);
  useLayoutEffect(() => setJoining(false), [current]);
  if (region === undefined) return <Pending of={{ error }} />;
  const name = nameOf(region.places, current);
  const entries = checked?.tables.find(({ id }) => id === shape.table)?.entries ?? [];
  const isInherited = (place: string): boolean =>
    entries.some(({ id, inherited }) => id === place && inherited);
  const onJoin = (first: string, second: string): void => edit((now, pack) => join(now, pack, first, second));
  const onChoose = (id: string): void => {
    if (isJoining) onJoin(current, id);
    else if (id !== current) select({ entry: { table: shape.table, id } });
    setJoining(false);
  };
  return (
    <div class="region-map">
      <div class="row ways">
        <button type="button" class="button" aria-pressed={isJoining} onClick={() => setJoining(!isJoining)}>
          <Icon name={isJoining ? "close" : "plus"} />
          {isJoining ? "Cancel" : "Join to…"}
        </button>
        {region.neighboursOf(current).map((other) => (
          <button
            key={other}
            type="button"
            class="way"
            aria-label={`Remove the way to ${nameOf(region.places, other)}`}
            onClick={() => edit((now, pack) => part(now, pack, [current, other], isInherited))}
          >
            <bdi>{nameOf(region.places, other)}</bdi>
            <Icon name="close" />
          </button>
        ))}
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
      <Board
        region={region}
        current={current}
        isJoining={isJoining}
        onChoose={onChoose}
        onJoin={onJoin}
        onMove={(id, cell, joins) => edit((now, pack) => move(now, pack, id, cell), joins)}
      />
      <small role="status">
        {isJoining
          ? `Choose the place to join ${name} to.`
          : "Drag a place, or move it with the arrow keys. Drop it on another to join the two."}
      </small>
    </div>
  );
}
