import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { PackText } from "../yaml/pack-text.ts";
import { placesIn, Region } from "./region.ts";
import type { RegionShape } from "./region-shape.ts";

export interface EditedRegion {
  readonly region: Region | undefined;
  /** Why the last edit could not be made. */
  readonly error: unknown;
  /** Edits with the same `joins` that follow closely are one step to undo. */
  edit(change: (region: Region, pack: PackText) => Region, joins?: string): void;
}

/** An edit shows at once, without waiting for the draft to be checked. */
export function useRegion(shape: RegionShape): EditedRegion {
  const { draft, workshop, checked, game } = useStudio();
  const [state, setState] = useState<Omit<EditedRegion, "edit">>({ region: undefined, error: undefined });
  const latest = useRef<Region>(undefined);
  const asked = useRef(0);
  const show = (region: Region): void => {
    latest.current = region;
    setState({ region, error: undefined });
  };
  useLayoutEffect(() => {
    const request = ++asked.current;
    Promise.all([workshop.valueAt([shape.table]), shape.start && workshop.valueAt(shape.start)]).then(
      ([entries, start]) =>
        request === asked.current && show(new Region(shape, placesIn(entries, shape), start)),
      (error: unknown) => setState({ region: latest.current, error }),
    );
  }, [checked]);
  const edit: EditedRegion["edit"] = (change, joins) => {
    if (latest.current === undefined || game === undefined) return;
    try {
      const pack = new PackText(draft, game.schemas.content);
      const next = change(latest.current, pack);
      if (pack.changes.length === 0) return;
      // An answer that is on its way is of the draft before this edit.
      asked.current++;
      draft.apply(pack.changes, joins === undefined ? {} : { joins });
      show(next);
    } catch (error) {
      setState({ region: latest.current, error });
    }
  };
  return { ...state, edit };
}
