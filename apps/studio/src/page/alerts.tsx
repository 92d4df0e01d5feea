import { messageOf, TurnlogError } from "@turnlog/core";
import { IconButton } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { type Clash, clashesIn } from "../folders/clashes.ts";
import type { Adding } from "./add-files.tsx";
import { downloadPack } from "./downloads.ts";
import type { Session } from "./session.ts";

/** Whatever keeps an edit from being safe, above the panes. */
export function Alerts({
  session,
  adding,
}: {
  readonly session: Session;
  readonly adding: Adding;
}): JSX.Element {
  const { sync, extended, keptIn } = session.pack;
  const { draft } = session.studio;
  const download = (
    <button type="button" class="button" onClick={() => downloadPack(session)}>
      Download the pack
    </button>
  );
  const meanwhile = session.isAtRisk
    ? "Your newest edits are only in this page."
    : "Until then, this browser keeps your edits.";
  const unreadable = sync.failure === undefined ? (session.failure ?? extended?.failure) : undefined;
  const [clashed] = draft
    .paths()
    .flatMap((path) => clashesIn(draft.text(path) ?? "").map((clash) => ({ path, clash })));
  return (
    <div class="alerts">
      {keptIn === "page" && (
        <Alert
          error="This browser's storage is blocked or full."
          more="Your work lasts only until you close this page."
        >
          {download}
        </Alert>
      )}
      {sync.failure !== undefined && (
        <Alert error={sync.failure} more={meanwhile}>
          {download}
        </Alert>
      )}
      {unreadable !== undefined && <Alert error={unreadable} />}
      {adding.error !== undefined && (
        <Alert error={adding.error}>
          <IconButton icon="close" label="Dismiss" onClick={adding.forget} />
        </Alert>
      )}
      {clashed && <ClashChoice {...clashed} />}
    </div>
  );
}

function Alert({
  error,
  more,
  children,
}: {
  readonly error: unknown;
  readonly more?: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="notice" role="alert">
      <p>
        <b>{messageOf(error)}</b> {error instanceof TurnlogError && error.nextStep} {more}
      </p>
      {children}
    </div>
  );
}

function ClashChoice({ path, clash }: { readonly path: string; readonly clash: Clash }): JSX.Element {
  const { draft } = useStudio();
  const { from, to, mine, theirs } = clash;
  const option = (label: string, insert: string): JSX.Element => (
    <button
      type="button"
      class="offered"
      onClick={() => draft.apply([{ kind: "edit", path, edits: [{ from, to, insert }] }])}
    >
      <b>{label}</b>
      <pre>{insert || "(removed)"}</pre>
    </button>
  );
  return (
    <div class="notice clash" role="alert">
      <p>
        <b>The same lines of {path} were changed in two places.</b> The file has both until you choose.
      </p>
      {option("Keep this version", mine)}
      {option("Keep the other version", theirs)}
    </div>
  );
}
