import { ACCOUNT_NAME_LIMIT, SHORTEST_PASSWORD } from "@turnlog/online/protocol";
import { Segments } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../shell/form.tsx";
import { client, type Site } from "./site.ts";

const WAYS = ["Sign up", "Sign in"] as const;

interface Props {
  readonly site: Site;
  readonly first?: (typeof WAYS)[number];
  readonly onDone?: () => void;
}

export function SignInForm({ site, first = "Sign up", onDone }: Props): JSX.Element {
  const [way, setWay] = useState(first);
  const isNew = way === "Sign up";
  const submit = async (field: (name: string) => string): Promise<void> => {
    const credentials = { name: field("name").trim(), password: field("password") };
    const invite = field("invite").trim() || undefined;
    await (isNew ? client.signUp({ ...credentials, invite }) : client.signIn(credentials));
    site.refresh();
    onDone?.();
  };
  return (
    <Form action={isNew ? "Create my account" : "Continue"} submit={submit}>
      <Segments options={WAYS} chosen={way} onChoose={setWay} />
      <label>
        Name
        <input
          name="name"
          required
          maxLength={ACCOUNT_NAME_LIMIT}
          autocomplete="username"
          autocapitalize="off"
        />
      </label>
      <label>
        <span>Password {isNew && <small>{SHORTEST_PASSWORD} characters or more</small>}</span>
        <input
          name="password"
          type="password"
          required
          autocomplete={isNew ? "new-password" : "current-password"}
        />
      </label>
      {isNew && site.needsInvite && (
        <label>
          <span>
            Invitation code <small>from whoever runs this site</small>
          </span>
          <input name="invite" required autocomplete="off" autocapitalize="off" />
        </label>
      )}
      {!isNew && <small>If you forget your password, whoever runs this site can give you a new one.</small>}
    </Form>
  );
}
