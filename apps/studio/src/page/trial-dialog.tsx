import type { TrialOption, TrialSettings } from "@turnlog/core";
import { Dialog, Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

/** It outlives the dialog, since an author goes back and forth between a scene and its preview. */
let lastSettings: TrialSettings = {};

interface Props {
  readonly action: string;
  readonly options: readonly TrialOption[];
  readonly onStart: (settings: TrialSettings) => void;
  readonly onClose: () => void;
}

/** Asks how things stand when a trial starts. */
export function TrialDialog({ action, options, onStart, onClose }: Props): JSX.Element {
  const [settings, setSettings] = useState(lastSettings);
  return (
    <Dialog title="How do things stand?" onClose={onClose}>
      <form
        class="trial-options"
        onSubmit={(event) => {
          event.preventDefault();
          lastSettings = settings;
          onStart(settings);
        }}
      >
        {options.map((option) => (
          <Setting
            key={option.id}
            option={option}
            value={Math.min(option.max, settings[option.id] ?? option.usual)}
            onChange={(value) => setSettings({ ...settings, [option.id]: value })}
          />
        ))}
        <button type="submit" class="button primary">
          <Icon name="play" />
          {action}
        </button>
      </form>
    </Dialog>
  );
}

interface SettingProps {
  readonly option: TrialOption;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Setting({ option: { label, max, choices }, value, onChange }: SettingProps): JSX.Element {
  const id = useId();
  const control = choices ? (
    <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
      {choices.map((choice, index) => (
        <option key={choice} value={index}>
          {choice}
        </option>
      ))}
    </select>
  ) : max === 1 ? (
    <input
      id={id}
      type="checkbox"
      checked={value > 0}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.checked))}
    />
  ) : (
    <input
      id={id}
      type="number"
      required
      min={0}
      max={max}
      defaultValue={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber || 0)}
    />
  );
  return (
    <label for={id}>
      <bdi>{label}</bdi>
      {control}
    </label>
  );
}
