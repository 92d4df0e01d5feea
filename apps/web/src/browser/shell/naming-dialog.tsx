import { SEED_LIMIT } from "@turnlog/core";
import type { SaveEntry } from "@turnlog/saves";
import { Dialog } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import type { Naming } from "../../wire/backend.ts";
import { navigate } from "./address.ts";
import { Form } from "./form.tsx";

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
  const submit = async (field: (name: string) => string): Promise<void> => {
    const [save, seed] = ["save", "seed"].map((name) => field(name).trim() || undefined);
    const { name } = await create({ save, seed });
    onClose();
    navigate({ page: "play", save: name });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action="Start playing" busyAction="Starting…" submit={submit}>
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
      </Form>
    </Dialog>
  );
}
