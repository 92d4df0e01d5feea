import { type KeptTeam, TEAM_NAME_LIMIT } from "@turnlog/online/protocol";
import { matchFragment } from "@turnlog/online-client";
import { Dialog } from "@turnlog/stage";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { TeamBuilder } from "../../play/builder/team-builder.tsx";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice, Pending } from "../../shell/notice.tsx";
import { SignInForm } from "../shell/sign-in-form.tsx";
import { client, type Site } from "../shell/site.ts";
import { SiteShell } from "../shell/site-shell.tsx";
import { rememberTeam } from "./team-picker.tsx";
import { inTurn, useTeams } from "./use-teams.ts";

interface Props {
  readonly site: Site;
  /** That of `teamFragment`. */
  readonly query: URLSearchParams;
}

export function TeamPage({ site, query }: Props): JSX.Element {
  const { account } = site.me;
  return (
    <SiteShell site={site} title="Build a team">
      {account ? (
        <OwnTeam key={account.name} account={account.name} query={query} />
      ) : (
        <section class="panel narrow">
          <SignInForm site={site} />
        </section>
      )}
    </SiteShell>
  );
}

function OwnTeam({ account, query }: Pick<Props, "query"> & { readonly account: string }): JSX.Element {
  const teams = useTeams(account);
  if (!teams.value) return <Pending of={teams} />;
  const [id, format, back] = [query.get("id") ?? "", query.get("format") ?? "", query.get("back")];
  const first = teams.value.find((each) => each.id === id) ?? {
    id,
    name: `Team ${teams.value.length + 1}`,
    format,
    team: "",
  };
  return <Editor account={account} first={first} back={back === null ? "#/" : matchFragment(back)} />;
}

/** Every change is saved as it is made. */
function Editor({ account, first, back }: { account: string; first: KeptTeam; back: string }): JSX.Element {
  const latest = useRef(first);
  const [state, setState] = useState<{ readonly words?: string; readonly error?: unknown }>({});
  const [isDeleting, setDeleting] = useState(false);
  const deletion = useRequest();
  const save = (change: Partial<KeptTeam>): void => {
    const team = { ...latest.current, ...change };
    latest.current = team;
    setState({ words: "Saving…" });
    rememberTeam(account, team);
    inTurn(async () => (latest.current === team ? client.saveTeam(team) : undefined)).then(
      () => latest.current === team && setState({ words: "Saved" }),
      (error: unknown) => setState({ error }),
    );
  };
  const remove = async (): Promise<void> => {
    await inTurn(() => client.deleteTeam(first.id));
    location.replace(back);
  };
  return (
    <>
      <div class="row team-heading">
        <input
          aria-label="The team's name"
          maxLength={TEAM_NAME_LIMIT}
          defaultValue={first.name}
          onChange={({ currentTarget }) => save({ name: currentTarget.value.trim() || first.name })}
        />
        <a class="button primary" href={back}>
          Done
        </a>
        <button type="button" class="button" onClick={() => setDeleting(true)}>
          Delete
        </button>
        <small role="status">{state.words}</small>
      </div>
      {state.error !== undefined && (
        <div class="row team-heading">
          <ErrorNotice error={state.error} />
          <button type="button" class="button" onClick={() => save({})}>
            Save again
          </button>
        </div>
      )}
      <TeamBuilder source={client} first={{ team: first.team, format: first.format }} onChange={save} />
      {isDeleting && (
        <Dialog title={`Delete ${latest.current.name}?`} onClose={() => setDeleting(false)}>
          {deletion.error !== undefined && <ErrorNotice error={deletion.error} />}
          <button type="button" class="button primary" onClick={() => deletion.send(remove)}>
            Delete it
          </button>
        </Dialog>
      )}
    </>
  );
}
