import type { JSX } from "preact";

interface Props<Option> {
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly onChoose: (option: Option) => void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<Option extends string>({ options, chosen, onChoose }: Props<Option>): JSX.Element {
  return (
    <div class="segments">
      {options.map((each) => (
        <button key={each} type="button" aria-pressed={each === chosen} onClick={() => onChoose(each)}>
          {each}
        </button>
      ))}
    </div>
  );
}
