import { type KeptTeam, type OfferedFormat, type QueueRequest, RANDOM_TEAM } from "@turnlog/online/protocol";
import { SiteError } from "@turnlog/online-client";
import { storage } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice, Notice } from "../../shell/notice.tsx";
import { teamFragment } from "../shell/site.ts";
import { newTeamId, useTeams } from "./use-teams.ts";

/** A button that enters a match with the team. */
export interface Entry {
  readonly label: string;
  readonly detail: string;
  enter(team: QueueRequest): Promise<unknown>;
}

interface Props {
  readonly account: string;
  readonly formats: readonly OfferedFormat[];
  /** The open match that the team is for. It settles whether the team is random. */
  readonly match?: { readonly id: string; readonly randomTeams: boolean };
  readonly entries: readonly Entry[];
  /** What else can be done with the team. */
  readonly children?: (team: QueueRequest) => ComponentChildren;
}

/** So that the team that was last worked on is the one on offer. */
export function rememberTeam(account: string, { id, format }: KeptTeam): void {
  storage()?.setItem(keyOf("team", account), id);
  storage()?.setItem(keyOf("format", account), format);
}

export function TeamPicker({ account, formats, match, entries, children }: Props): JSX.Element {
  const [formatId, setFormat] = useKept(keyOf("format", account));
  const [teamId, setTeam] = useKept(keyOf("team", account));
  const { busy, error, send, forget } = useRequest();
  const loaded = useTeams(account);
  const newId = useMemo(newTeamId, []);
  const format = formats.find(({ id }) => id === formatId) ?? formats[0];
  const isDealt = format?.dealsTeams || match?.randomTeams;
  const teams = isDealt ? [] : (loaded.value ?? []);
  const needsOwn = match !== undefined && !isDealt;
  const chosen = teams.find(({ id }) => id === teamId) ?? (needsOwn ? teams[0] : undefined);
  const request = { team: chosen?.team ?? RANDOM_TEAM, adjustLevel: true, format: format?.id };
  const isReady = isDealt || (loaded.value && (chosen || !needsOwn));
  const failure = error ?? loaded.error;
  const select = (
    label: string,
    value: string | undefined,
    set: (id: string) => void,
    options: readonly Option[],
  ): JSX.Element => (
    <label>
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => {
          set(currentTarget.value);
          forget();
        }}
      >
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <div class="naming team-picker">
        {formats.length > 1 && select("Format", format?.id, setFormat, formats)}
        {teams.length > 0 &&
          select("Team", chosen?.id ?? "", setTeam, [
            ...(needsOwn ? [] : [{ id: "", name: "Random team" }]),
            ...teams,
          ])}
      </div>
      <p class="hint">
        {format?.description}{" "}
        {chosen
          ? ""
          : needsOwn
            ? "You need a team of your own for this match."
            : "You are dealt a random team for each match, and so is your opponent."}
      </p>
      {!isDealt && (
        <div class="row">
          {chosen && (
            <a class="button" href={teamFragment(chosen.id, undefined, match?.id)}>
              Edit this team
            </a>
          )}
          <a class="button" href={teamFragment(newId, format?.id, match?.id)}>
            Build a team
          </a>
        </div>
      )}
      {failure instanceof SiteError && failure.problems.length > 0 ? (
        <Notice
          error="This team cannot play here."
          nextStep={failure.problems.map(({ message }) => `\n${message}`).join("")}
        />
      ) : (
        failure !== undefined && <ErrorNotice error={failure} />
      )}
      {isReady && (
        <>
          <div class="choices entries">
            {entries.map(({ label, detail, enter }) => (
              <button
                key={label}
                type="button"
                class="choice"
                aria-disabled={busy}
                onClick={() => send(() => enter(request))}
              >
                <span class="label">
                  <b>{label}</b> <small>{detail}</small>
                </span>
              </button>
            ))}
          </div>
          {children?.(request)}
        </>
      )}
    </>
  );
}

type Option = Pick<KeptTeam, "id" | "name">;

/** A browser may be shared, so it remembers for each account. */
function keyOf(what: "team" | "format", account: string): string {
  return `turnlog-last-${what} ${account}`;
}

/** A text that outlasts a reload. */
function useKept(key: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => storage()?.getItem(key) ?? "");
  const keep = (next: string): void => {
    setText(next);
    storage()?.setItem(key, next);
  };
  return [text, keep];
}
