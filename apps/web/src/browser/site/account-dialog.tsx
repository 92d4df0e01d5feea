import { countOf } from "@turnlog/core";
import type { LadderEntry } from "@turnlog/online/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "./form.tsx";
import { client, type Site } from "./site.ts";

interface Props {
  readonly site: Site;
  readonly account: LadderEntry;
  readonly onClose: () => void;
}

export function AccountDialog({ site, account: { name, rating, games }, onClose }: Props): JSX.Element {
  const [isChanged, setChanged] = useState(false);
  const signOut = async (): Promise<void> => {
    await client.signOut();
    site.refresh();
    onClose();
  };
  const change = async (field: (name: string) => string): Promise<void> => {
    await client.changePassword({ password: field("password"), newPassword: field("newPassword") });
    setChanged(true);
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <Form action="Sign out" submit={signOut}>
        <p>
          Rated <b>{Math.round(rating)}</b> after {countOf(games, "game")}.
        </p>
      </Form>
      <details class="aside">
        <summary>Change my password</summary>
        {isChanged ? (
          <p role="status">It is changed, and your other devices are signed out.</p>
        ) : (
          <Form action="Change it" submit={change}>
            <label>
              Present password
              <input name="password" type="password" required autocomplete="current-password" />
            </label>
            <label>
              New password
              <input name="newPassword" type="password" required autocomplete="new-password" />
            </label>
          </Form>
        )}
      </details>
    </Dialog>
  );
}
