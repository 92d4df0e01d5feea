import type { TrialOption, TrialSettings } from "@turnlog/core";
import { Dialog, Icon } from "@turnlog/stage";
import { type DexEntry, ErrorNotice, navigate, useBackend, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import type { Workshop } from "../workshop/workshop.ts";
import { ErrorsFirst } from "./problems.tsx";
import { TrialDialog } from "./trial-dialog.tsx";

interface Trying {
  readonly busy: boolean;
  /** Why it did not start. */
  readonly refusal: JSX.Element | null;
  start(opening?: () => ReturnType<Workshop["opening"]>): void;
}

/** Plays the draft as it is now, in a save of its own. */
function useTrying(): Trying {
  const { workshop, checked } = useStudio();
  const { published } = useBackend();
  const { busy, error, send, forget } = useRequest();
  const start: Trying["start"] = (opening) =>
    send(async () => {
      const { game, pinned } = await workshop.loaded();
      const save = await published?.startDraft({ game, pinned, ...(await opening?.()) });
      if (save) navigate({ page: "play", save: save.name });
    });
  const refusal =
    error === undefined ? null : (
      <Dialog title="It cannot be played yet" onClose={forget}>
        {checked?.ok === false ? <ErrorsFirst onChoose={forget} /> : <ErrorNotice error={error} />}
      </Dialog>
    );
  return { busy, refusal, start };
}

export function PlayButton(): JSX.Element {
  const { busy, refusal, start } = useTrying();
  return (
    <>
      <button
        type="button"
        class="button"
        title="Play your game from its start"
        aria-disabled={busy}
        onClick={() => start()}
      >
        <Icon name="play" />
        Play
      </button>
      {refusal}
    </>
  );
}

export function TryForm({ entry: { table, id, trial } }: { readonly entry: DexEntry }): JSX.Element | null {
  const { workshop } = useStudio();
  const { busy, refusal, start } = useTrying();
  const level = useRef<HTMLInputElement>(null);
  const [options, setOptions] = useState<readonly TrialOption[]>();
  if (trial === undefined) return null;
  const { action } = trial;
  const play = (settings?: TrialSettings): void => {
    setOptions(undefined);
    start(() => workshop.opening({ table, id }, level.current?.valueAsNumber, settings));
  };
  // The page on show may be an edit behind. A workshop that fails says so when it is asked to play.
  const askOrPlay = async (): Promise<void> => {
    const newest = await workshop.dexEntry({ table, id }).catch(() => undefined);
    if (newest?.trial?.options?.length) setOptions(newest.trial.options);
    else play();
  };
  return (
    <>
      <form
        class="row try"
        onSubmit={(event) => {
          event.preventDefault();
          void askOrPlay();
        }}
      >
        <button type="submit" class="button primary" aria-disabled={busy}>
          <Icon name="play" />
          {action}
        </button>
        <label>
          at level{" "}
          <input
            key={id}
            ref={level}
            type="number"
            required
            min={1}
            max={trial.maxLevel}
            defaultValue={trial.usualLevel}
          />
        </label>
      </form>
      {options && (
        <TrialDialog action={action} options={options} onStart={play} onClose={() => setOptions(undefined)} />
      )}
      {refusal}
    </>
  );
}
