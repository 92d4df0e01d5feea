import { TurnlogError } from "@turnlog/core";
import { Dialog } from "@turnlog/stage";
import { Form } from "@turnlog/web/browser";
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
  const submit = async (field: (name: string) => string): Promise<void> => {
    const name = field("name").trim();
    if (name === "") throw new TurnlogError("It needs a name.");
    await onName(name);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} submit={submit}>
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
      </Form>
    </Dialog>
  );
}
