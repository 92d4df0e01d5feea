import { TurnlogError } from "@turnlog/core";
import { Dialog, ErrorNotice, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";

interface Props {
  readonly title: string;
  readonly label: string;
  readonly hint?: string;
  readonly value?: string;
  readonly action: string;
  /** What it throws is shown, and the dialog stays open. */
  readonly onName: (name: string) => unknown;
  readonly onClose: () => void;
}

export function NameDialog({ title, label, hint, value = "", action, onName, onClose }: Props): JSX.Element {
  const { busy, error, send } = useRequest();
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const name = String(new FormData(form).get("name")).trim();
    if (name === "") throw new TurnlogError("It needs a name.");
    await onName(name);
    onClose();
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
        <label>
          {label}
          <input
            name="name"
            defaultValue={value}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
          />
          {hint && <small>{hint}</small>}
        </label>
        {error !== undefined && <ErrorNotice error={error} />}
        <button type="submit" class="button primary" aria-disabled={busy}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
