import type { BuiltTeam } from "@turnlog/core";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BuilderSource, Edit, TeamText } from "./builder-source.ts";

interface Building {
  readonly built?: BuiltTeam | undefined;
  readonly error?: unknown;
  /** Edits take turns, so each is made to what the one before has left. */
  edit(change: Edit): void;
  /** Only while there is an edit to undo. */
  readonly undo: (() => void) | undefined;
}

export function useBuiltTeam(
  source: BuilderSource,
  first: TeamText,
  onChange: (team: Required<TeamText>) => void,
): Building {
  const [shown, setShown] = useState<Pick<Building, "built" | "error">>({});
  const { current: work } = useRef({ text: first, earlier: [] as string[], turn: Promise.resolve() });
  const latest = useRef(onChange);
  latest.current = onChange;
  const apply = async (change: Edit, isUndo: boolean): Promise<void> => {
    const before = work.text;
    const built = await source.buildTeam({ ...before, ...change });
    const { team, format } = built;
    work.text = { team, format };
    if (team !== before.team && !isUndo) work.earlier.push(before.team);
    if (team !== before.team || change.format !== undefined) latest.current({ team, format });
    setShown({ built });
  };
  const edit = (change: Edit, isUndo = false): void => {
    work.turn = work.turn
      .then(() => apply(change, isUndo))
      .catch((error: unknown) => setShown(({ built }) => ({ built, error })));
  };
  useEffect(() => edit({}), []);
  const undo = (): void => {
    const team = work.earlier.pop();
    if (team !== undefined) edit({ team }, true);
  };
  return { ...shown, edit, undo: work.earlier.length > 0 ? undo : undefined };
}
