import type { JSX } from "preact";
import type { Source } from "../../protocol.ts";
import { forkSave } from "../server/api.ts";
import { NamingDialog } from "../ui/naming-dialog.tsx";

interface Props {
  readonly source: Source;
  readonly saveId: string | undefined;
  readonly file: File | undefined;
  readonly at: number;
  readonly onClose: () => void;
}

export function ForkDialog({ source, saveId, file, at, onClose }: Props): JSX.Element {
  return (
    <NamingDialog
      title="Play from here"
      about="A new save starts at the last question before this moment, and the replay stays as it is."
      defaultSeed="The same dice"
      create={(naming) => forkSave({ ...source, id: saveId }, at, naming, file)}
      onClose={onClose}
    />
  );
}
