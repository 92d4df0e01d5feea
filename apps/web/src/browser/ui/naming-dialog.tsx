import { SEED_LIMIT } from "@turnlog/core";
import type { SaveEntry } from "@turnlog/saves";
import type { ComponentChildren, JSX } from "preact";
import type { Naming } from "../backend/backend.ts";
import { useRequest } from "../backend/use-request.ts";
import { navigate } from "./address.ts";
import { Dialog } from "./dialog.tsx";
import { ErrorNotice } from "./notice.tsx";

interface Props {
  readonly title: string;
  readonly about: string;
  /** What an empty seed means. */
  readonly defaultSeed: string;
  readonly create: (naming: Naming) => Promise<SaveEntry>;
  readonly onClose: () => void;
  /** Further fields. */
  readonly children?: ComponentChildren;
}

/** Asks for a new save's name and seed, makes it, and goes on to play it. */
export function NamingDialog({ title, about, defaultSeed, create, onClose, children }: Props): JSX.Element {
  const { busy, error, send } = useRequest();
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const field = (name: string): string | undefined =>
      String(new FormData(form).get(name)).trim() || undefined;
    const { name } = await create({ save: field("save"), seed: field("seed") });
    onClose();
    navigate({ page: "play", save: name });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="naming"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          send(() => submit(form));
        }}
      >
        <p>{about}</p>
        <label>
          Name of the save
          <input name="save" placeholder="Chosen for you" autocomplete="off" />
        </label>
        <label>
          Seed
          <input name="seed" placeholder={defaultSeed} maxLength={SEED_LIMIT} autocomplete="off" />
        </label>
        {children}
        {error !== undefined && <ErrorNotice error={error} />}
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy ? "Starting…" : "Start playing"}
        </button>
      </form>
    </Dialog>
  );
}
