import type { Line } from "@turnlog/core";
import { Lines } from "@turnlog/stage";
import type { JSX } from "preact";
import { ErrorNotice } from "../../shell/notice.tsx";

interface Props {
  readonly lines: readonly Line[];
  readonly error: unknown;
  readonly isSaving?: boolean;
}

/** What a query, a slip or a refused answer is told. */
export function Reply({ lines, error, isSaving }: Props): JSX.Element {
  return (
    <div class="response">
      <div class="reply" role="status">
        <Lines lines={lines} />
        {isSaving && <b class="saving">Saving…</b>}
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
