import type { JSX } from "preact";
import type { OfferedPack } from "../../wire/protocol.ts";

interface Props {
  readonly packs: readonly OfferedPack[];
  readonly chosen: OfferedPack | undefined;
  readonly onChoose: (pack: OfferedPack) => void;
}

export function PackPicker({ packs, chosen, onChoose }: Props): JSX.Element {
  return (
    <fieldset class="packs">
      <legend>Pack</legend>
      {packs.map((pack) => (
        <label key={pack.id}>
          <input type="radio" name="pack" checked={pack === chosen} onChange={() => onChoose(pack)} />
          <span class="who">
            <bdi>{pack.name}</bdi> <small>{pack.description}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
