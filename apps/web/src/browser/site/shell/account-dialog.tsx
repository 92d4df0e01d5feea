import type { LadderEntry } from "@turnlog/online/protocol";
import { Dialog } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../shell/form.tsx";
import { client, profileFragment, type Site } from "./site.ts";

interface Props {
  readonly site: Site;
  readonly account: LadderEntry;
  readonly onClose: () => void;
}

export function AccountDialog({ site, account: { name }, onClose }: Props): JSX.Element {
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
  const remove = async (field: (name: string) => string): Promise<void> => {
    await client.deleteAccount(field("password"));
    site.refresh();
    onClose();
    location.hash = "#/";
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <Form action="Sign out" submit={signOut}>
        <a class="button" href={profileFragment(name)} onClick={onClose}>
          My ratings and matches
        </a>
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
      <details class="aside">
        <summary>Delete my account</summary>
        <Form action="Delete it for good" submit={remove}>
          <p>
            Your teams and ratings go, and you give up any match that is under way. Other players keep their
            matches against you, without your name. Nobody can take the name again.
          </p>
          <label>
            Your password
            <input name="password" type="password" required autocomplete="current-password" />
          </label>
        </Form>
      </details>
    </Dialog>
  );
}
