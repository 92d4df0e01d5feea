import { invitationOf } from "@turnlog/online-client";
import type { KeyHelp } from "@turnlog/stage";
import { Dialog, Icon } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Shell } from "../../shell/shell.tsx";
import { AccountDialog } from "./account-dialog.tsx";
import { Calls } from "./calls.tsx";
import { SignInForm } from "./sign-in-form.tsx";
import { DEX_FRAGMENT, LADDER_FRAGMENT, type Site } from "./site.ts";

const CUT_OFF = { error: "The connection is lost.", nextStep: "This page will carry on when it is back." };

interface Props {
  readonly site: Site;
  readonly title?: string;
  readonly subtitle?: string | undefined;
  readonly alert?: string | undefined;
  readonly keys?: KeyHelp;
  readonly isCutOff?: boolean;
  readonly children: ComponentChildren;
}

/** The viewer's shell, with the ways to the dex, the ladder and to one's account. */
export function SiteShell({ site, isCutOff, children, ...shell }: Props): JSX.Element {
  const {
    account,
    invitations: [invitation],
  } = site.me;
  const [dialog, setDialog] = useState<"account" | "sign-in">();
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      <a class="round" href={DEX_FRAGMENT} aria-label="Dex" title="Dex">
        <Icon name="story" />
      </a>
      <a class="round" href={LADDER_FRAGMENT} aria-label="Ladder" title="Ladder">
        <Icon name="ladder" />
      </a>
      <button
        type="button"
        class="button account"
        aria-label={account ? `Account: ${account.name}` : "Sign in"}
        onClick={() => setDialog(account ? "account" : "sign-in")}
      >
        <Icon name="person" />
        {account ? <bdi>{account.name}</bdi> : "Sign in"}
      </button>
    </>
  );
  return (
    <Shell
      {...shell}
      alert={shell.alert ?? (invitation && invitationOf(invitation))}
      site={site.title}
      live={{ trouble: isCutOff ? CUT_OFF : undefined }}
      actions={actions}
    >
      <Calls me={site.me} />
      {children}
      {dialog === "account" && account && <AccountDialog site={site} account={account} onClose={close} />}
      {dialog === "sign-in" && !account && (
        <Dialog title="Welcome" onClose={close}>
          <SignInForm site={site} first="Sign in" onDone={close} />
        </Dialog>
      )}
    </Shell>
  );
}
