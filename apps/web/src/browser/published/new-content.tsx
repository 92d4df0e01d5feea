import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Published } from "../../wire/backend.ts";
import type { Timeline } from "../viewer/log/timeline.ts";
import { Offer } from "./offer.tsx";

interface Props {
  readonly published: Published;
  readonly timeline: Timeline;
  readonly saveId: string;
}

/** Offers the published content to a save that has other content, as soon as no fight is on. */
export function NewContent({ published, timeline, saveId }: Props): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  const { value: adoption, refresh } = useLoaded(() => published.newContentFor(saveId), [saveId]);
  const isSettled = dismissed || adoption === undefined;
  useEffect(() => (isSettled ? undefined : timeline.onAppend(refresh)), [timeline, isSettled]);
  if (isSettled || adoption === "later") return null;
  const dismiss = (): void => setDismissed(true);
  if (adoption !== "now") {
    return (
      <Offer title="This save plays on with the version that it has." onDismiss={dismiss}>
        It cannot take the newest. {adoption.refused}
      </Offer>
    );
  }
  const adopt = async (): Promise<void> => timeline.append(await published.adoptNewContent(saveId));
  return (
    <Offer
      title="This save is from another version."
      action="Update this save"
      onAccept={adopt}
      onDismiss={dismiss}
    >
      It can play on as it is, or take the new content and keep its progress.
    </Offer>
  );
}
