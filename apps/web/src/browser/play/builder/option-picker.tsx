import type { FoundOptions } from "@turnlog/core";
import { Dialog, stepThrough, useLatest, useWhenReady } from "@turnlog/stage";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ErrorNotice } from "../../shell/notice.tsx";
import { Listing } from "../dex/row.tsx";

interface Props {
  readonly title: string;
  find(search: string): Promise<FoundOptions>;
  readonly onChoose: (id: string) => void;
  readonly onClose: () => void;
}

export function OptionPicker({ title, find, onChoose, onClose }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const { value: found, error } = useLatest(async () => ({ ...(await find(search)), search }), [search]);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const choose = (id: string): void => {
    onChoose(id);
    input.current?.closest("dialog")?.close();
  };
  const chooseFirst = useWhenReady(found?.search === search, () => {
    if (found?.options[0]) choose(found.options[0].id);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.target === input.current) {
      event.preventDefault();
      chooseFirst();
    }
    stepThrough(event, input.current, list.current);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <search class="option-picker">
        <input
          ref={input}
          type="search"
          aria-label="Search"
          placeholder="Search names, types and effects"
          autocomplete="off"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {error !== undefined && <ErrorNotice error={error} />}
        <ul ref={list} onKeyDown={onKeyDown}>
          {found?.options.map((listing) => (
            <li key={listing.id}>
              <button type="button" class="dex-row" onClick={() => choose(listing.id)}>
                <Listing listing={listing} />
              </button>
            </li>
          ))}
        </ul>
        <p class="empty" role="status">
          {found?.options.length === 0
            ? "Nothing that it may have matches."
            : found?.more
              ? `${found.more} more. Search to find them.`
              : ""}
        </p>
      </search>
    </Dialog>
  );
}
