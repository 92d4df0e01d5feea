import { toLooseId } from "@turnlog/core";
import { Dialog, Icon } from "@turnlog/stage";
import { ErrorNotice, useRequest } from "@turnlog/web/browser";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

const SHOWN = 80;

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly note?: string | undefined;
}

export interface Choosing {
  readonly title: string;
  readonly options: () => readonly Option[];
  readonly onPick: (value: string) => void;
  /** Offers to make something of the name that was typed. What it throws is shown. */
  readonly invention?: { readonly noun: string; make(name: string): Promise<void> } | undefined;
}

interface Props extends Choosing {
  readonly class?: string;
  readonly id?: string | undefined;
  /** For a button whose face does not say what it is for. */
  readonly label?: string | undefined;
  readonly children: ComponentChildren;
}

/** A button that opens a list to search and choose from. */
export function Picker({ class: name = "add", id, label, children, ...choosing }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={name}
        id={id}
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {name === "add" && <Icon name="plus" />}
        {children}
      </button>
      {isOpen && (
        <Dialog title={choosing.title} onClose={() => setOpen(false)}>
          <Choices {...choosing} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ options, onPick, invention }: Choosing): JSX.Element {
  const [typed, setTyped] = useState("");
  const { error, send } = useRequest();
  const box = useRef<HTMLDivElement>(null);
  // Closing it, and not only dropping it, gives the focus back to its button.
  const close = (): void => box.current?.closest("dialog")?.close();
  const [name, wanted] = [typed.trim(), toLooseId(typed)];
  const rank = ({ label, note = "" }: Option): number => {
    const letters = toLooseId(label);
    return [
      letters === wanted,
      letters.startsWith(wanted),
      letters.includes(wanted),
      toLooseId(note).includes(wanted),
    ].indexOf(true);
  };
  const found = options()
    .map((option) => ({ ...option, rank: rank(option) }))
    .filter((option) => option.rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(box.current?.querySelectorAll<HTMLElement>("input, li > button") ?? [])];
    const at = event.target instanceof HTMLElement ? stops.indexOf(event.target) : -1;
    if (event.key === "ArrowDown" || event.key === "ArrowUp")
      stops[at + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
    // A search field would keep the key, to empty itself.
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && at === 0 && !event.isComposing) stops[1]?.click();
    else return;
    event.preventDefault();
  };
  const inventing = invention && name !== "" && found[0]?.rank !== 0 && (
    <li>
      <button
        type="button"
        class="invent"
        onKeyDown={onKeyDown}
        onClick={() => send(() => invention.make(name).then(close))}
      >
        <b>
          Invent the {invention.noun} “<bdi>{name}</bdi>”
        </b>
      </button>
    </li>
  );
  return (
    <div ref={box} class="picker">
      <input
        type="search"
        aria-label="Search"
        placeholder={invention ? `Search, or type a name to invent your own ${invention.noun}` : "Search"}
        value={typed}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {error !== undefined && <ErrorNotice error={error} />}
      <ul>
        {found.slice(0, SHOWN).map(({ value, label, note }) => (
          <li key={value}>
            <button
              type="button"
              onKeyDown={onKeyDown}
              onClick={() => {
                close();
                onPick(value);
              }}
            >
              <bdi>{label}</bdi> {note && <small>{note}</small>}
            </button>
          </li>
        ))}
        {found.length > SHOWN && <li class="empty">Search to see the other {found.length - SHOWN}.</li>}
        {inventing || (found.length === 0 && <li class="empty">Nothing matches.</li>)}
      </ul>
    </div>
  );
}
