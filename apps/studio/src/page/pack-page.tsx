import { BackendProvider, fragmentOf, Shell, type StudioProps, useBackend } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { type Studio, StudioContext } from "../context/studio.ts";
import { useAddingFiles } from "./add-files.tsx";
import { Alerts } from "./alerts.tsx";
import type { Desk } from "./desk.ts";
import { Panes } from "./panes.tsx";
import { routeOf, selectionIn } from "./selection.ts";
import type { Session } from "./session.ts";
import { Toolbar } from "./toolbar.tsx";

const KEYS = [
  [["Ctrl", "Z"], "Undo, in forms and text alike"],
  [["Ctrl", "Y"], "Redo"],
  [["Ctrl", "Space"], "Complete a key or an id"],
] as const;

interface Props extends Pick<StudioProps, "route" | "address"> {
  readonly desk: Desk;
  readonly session: Session;
}

export function PackPage({ desk, session, route, address }: Props): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => session.subscribe(() => redraw()), []);
  useSelectionInAddress(session, { route, address });
  const { studio } = session;
  useUndoKeys(studio);
  const adding = useAddingFiles(desk, session);
  const backend = useBackend();
  // The draft's pictures are in no save yet.
  const withPictures = useMemo(
    (): typeof backend => ({
      ...backend,
      asset: async ({ name }) => ({ uri: (await studio.workshop.asset(name)) ?? null }),
    }),
    [],
  );
  return (
    <BackendProvider backend={withPictures}>
      <StudioContext.Provider value={studio}>
        <Shell
          title={studio.checked?.name ?? session.pack.id}
          subtitle={studio.game?.title}
          keys={KEYS}
          live={{}}
          actions={<Toolbar desk={desk} session={session} />}
        >
          <div class="studio">
            <Alerts session={session} adding={adding} />
            <Panes session={session} onFiles={adding.add} />
          </div>
          {adding.shown}
        </Shell>
      </StudioContext.Provider>
    </BackendProvider>
  );
}

/** So that Back, a reload and the dex page's links all work. */
function useSelectionInAddress(session: Session, { route, address }: Pick<Props, "route" | "address">): void {
  const recorded = useRef(session.visits);
  useLayoutEffect(() => {
    const asked = selectionIn(route);
    if (asked) session.studio.select(asked);
    recorded.current = session.visits;
  }, [address]);
  const { selected, checked } = session.studio;
  useLayoutEffect(() => {
    const fragment = fragmentOf(routeOf(session.pack.id, session.studio.selected));
    if (checked && fragment !== location.hash)
      history[recorded.current === session.visits ? "replaceState" : "pushState"](null, "", fragment);
    recorded.current = session.visits;
  }, [selected, checked === undefined, address]);
}

function useUndoKeys({ draft }: Studio): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const hasOwnUndo = event.target instanceof Element && event.target.closest("dialog, [type=search]");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || hasOwnUndo) return;
      if (key === "z" && !event.shiftKey) draft.undo();
      else if (key === "z" || key === "y") draft.redo();
      // All is saved as it is typed, and the browser would offer to save the page.
      else if (key !== "s") return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);
}
