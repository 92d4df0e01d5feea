import { type TeamProblem, teamsInPaste } from "@turnlog/core";
import { RANDOM_TEAM, type TeamRequest } from "@turnlog/online/protocol";
import { SiteError } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useRequest } from "../backend/use-request.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { Segments } from "../ui/segments.tsx";
import { storage } from "../ui/storage.ts";
import { client } from "./site.ts";

const KINDS = ["Random team", "My own team"] as const;

/** A button that enters a match with the team. */
interface Entry {
  readonly label: string;
  readonly detail: string;
  enter(team: TeamRequest): Promise<unknown>;
}

interface Props {
  /** The account's. A browser may be shared, so it keeps a team for each. */
  readonly name: string;
  readonly entries: readonly Entry[];
}

export function TeamPicker({ name, entries }: Props): JSX.Element {
  const [kind, setKind] = useKept(`turnlog-team-kind ${name}`);
  const [paste, setPaste] = useKept(`turnlog-team ${name}`);
  const [adjustLevel, setAdjustLevel] = useState(false);
  const [place, setPlace] = useState(0);
  const { busy, error, send, forget } = useRequest();
  const editor = useRef<HTMLTextAreaElement>(null);
  const isOwn = kind === "My own team";
  const problems = error instanceof SiteError ? error.problems : [];
  const teams = teamsInPaste(paste);
  const chosen = teams[place] ?? teams[0];
  const team = isOwn ? { team: chosen.text, adjustLevel } : { team: RANDOM_TEAM };
  const pick = (picked: string): void => {
    setKind(picked);
    forget();
  };
  return (
    <>
      <Segments options={KINDS} chosen={isOwn ? kind : "Random team"} onChoose={pick} />
      {isOwn ? (
        <>
          <textarea
            ref={editor}
            aria-label="Your team"
            aria-invalid={problems.length > 0}
            placeholder="Paste a team in Showdown's export format"
            rows={10}
            spellcheck={false}
            value={paste}
            onInput={({ currentTarget }) => setPaste(currentTarget.value)}
          />
          {teams.length > 1 && (
            <label class="row">
              This holds {teams.length} teams. Play with
              <select
                value={teams.indexOf(chosen)}
                onChange={({ currentTarget }) => {
                  setPlace(currentTarget.selectedIndex);
                  forget();
                }}
              >
                {teams.map(({ name }, index) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          <div class="row">
            <label class="tick">
              <input type="checkbox" checked={adjustLevel} onChange={() => setAdjustLevel(!adjustLevel)} />
              Put them all at the match's level
            </label>
            {paste.trim() === "" && (
              <button
                type="button"
                class="button"
                onClick={() => send(async () => setPaste((await client.randomTeam()).team))}
              >
                Start from a random team
              </button>
            )}
          </div>
        </>
      ) : (
        <p class="hint">You are dealt a new team for each match.</p>
      )}
      {problems.length > 0 ? (
        <Problems problems={problems} onShow={(line) => editor.current && selectLine(editor.current, line)} />
      ) : (
        error !== undefined && <ErrorNotice error={error} />
      )}
      <div class="choices entries">
        {entries.map(({ label, detail, enter }) => (
          <button
            key={label}
            type="button"
            class="choice"
            aria-disabled={busy}
            onClick={() => send(() => enter(team))}
          >
            <span class="label">
              <b>{label}</b> <small>{detail}</small>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

interface ProblemsProps {
  readonly problems: readonly TeamProblem[];
  readonly onShow: (line: number) => void;
}

function Problems({ problems, onShow }: ProblemsProps): JSX.Element {
  return (
    <div class="notice problems" role="alert">
      {problems.map(({ line, message }) => (
        <button key={`${line} ${message}`} type="button" onClick={() => onShow(line)}>
          <b>Line {line}:</b> {message}
        </button>
      ))}
    </div>
  );
}

function selectLine(editor: HTMLTextAreaElement, line: number): void {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  editor.scrollTop = ((line - 1) / lines.length) * editor.scrollHeight - editor.clientHeight / 2;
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
