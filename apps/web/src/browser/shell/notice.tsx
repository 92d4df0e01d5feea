import { messageOf, TurnlogError } from "@turnlog/core";
import type { Loaded } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../../wire/protocol.ts";
import { useShowsCommands } from "./backend/backend.tsx";
import { Command } from "./command.tsx";

export function Notice({ error, nextStep }: Failure): JSX.Element {
  const advice = useShowsCommands()
    ? nextStep
    : nextStep
        ?.split(/(?<=\.) /)
        .filter((sentence) => !sentence.includes("`turnlog"))
        .join(" ");
  return (
    <p class="notice" role="alert">
      <b>{error}</b>{" "}
      {advice?.split("`").map((part, index) => (index % 2 ? <Command key={part}>{part}</Command> : part))}
    </p>
  );
}

export function ErrorNotice({ error }: { readonly error: unknown }): JSX.Element {
  return (
    <Notice error={messageOf(error)} nextStep={error instanceof TurnlogError ? error.nextStep : undefined} />
  );
}

interface Props {
  readonly of: Pick<Loaded<unknown>, "error">;
  /** The ways out, if it fails. */
  readonly children?: ComponentChildren;
}

/** Stands in for something that is still loading, or could not be loaded. */
export function Pending({ of: { error }, children }: Props): JSX.Element {
  return (
    <div class="pending">
      {error === undefined ? (
        <p class="loading" role="status">
          Loading…
        </p>
      ) : (
        <>
          <ErrorNotice error={error} />
          <div class="row">{children}</div>
        </>
      )}
    </div>
  );
}
