import type { JSX } from "preact";
import type { Source } from "../../../wire/protocol.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { NamingDialog } from "../../shell/naming-dialog.tsx";
import { fileFor } from "../log/open-source.ts";

interface Props {
  readonly source: Source;
  readonly saveId: string | undefined;
  readonly file: File | undefined;
  readonly at: number;
  readonly onClose: () => void;
}

export function ForkDialog({ source, saveId, file, at, onClose }: Props): JSX.Element {
  const backend = useBackend();
  return (
    <NamingDialog
      title="Play from here"
      about="A new save starts at the last question before this moment, and the replay stays as it is."
      defaultSeed="The same dice"
      create={async (naming) => {
        if (source.kind === "upload") await backend.upload(fileFor(source, file));
        return backend.fork({ ...source, id: saveId, at, ...naming });
      }}
      onClose={onClose}
    />
  );
}
