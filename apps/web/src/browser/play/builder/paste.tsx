import { type TeamProblem, teamsInPaste } from "@turnlog/core";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  readonly team: string;
  readonly problems: readonly TeamProblem[];
  readonly onChange: (team: string) => void;
}

const TYPING_MILLISECONDS = 300;

/** The team as text, to copy or to paste over. */
export function Paste({ team, problems, onChange }: Props): JSX.Element {
  const editor = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (typed === undefined) return undefined;
    if (typed === team) return setTyped(undefined);
    const timer = setTimeout(() => onChange(typed), TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed, typed === team]);
  const text = typed ?? team;
  const teams = teamsInPaste(text);
  return (
    <details
      class="panel paste"
      open={isOpen || problems.length > 0}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Paste a team, or copy this one</summary>
      <textarea
        ref={editor}
        aria-label="The team as text"
        aria-invalid={problems.length > 0}
        placeholder="A team in Showdown's export format"
        rows={12}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => typed !== undefined && onChange(typed)}
      />
      {teams.length > 1 && (
        <div class="row">
          This holds {teams.length} teams. Keep only
          {teams.map((each, index) => (
            <button key={index} type="button" class="button" onClick={() => setTyped(each.text.trimStart())}>
              {each.name}
            </button>
          ))}
        </div>
      )}
      {problems.length > 0 && (
        <div class="notice" role="alert">
          {problems.map(({ line, message }) => (
            <button
              key={`${line} ${message}`}
              type="button"
              onClick={() => editor.current && selectLine(editor.current, line)}
            >
              <b>Line {line}:</b> {message}
            </button>
          ))}
        </div>
      )}
    </details>
  );
}

function selectLine(editor: HTMLTextAreaElement, line: number): void {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  editor.scrollTop = ((line - 1) / lines.length) * editor.scrollHeight - editor.clientHeight / 2;
}
