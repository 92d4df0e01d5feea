import type { Line } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Lines } from "../ui/lines.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

interface Props {
  readonly lines: readonly Line[];
  readonly error: unknown;
}

/** What a query, a slip or a refused answer is told. */
export function Reply({ lines, error }: Props): JSX.Element {
  const response = useRef<HTMLDivElement>(null);
  const said = lines.length > 0 ? lines : error;
  // On a phone it comes below the choices, and so below the screen.
  useLayoutEffect(() => {
    if (said !== undefined) response.current?.scrollIntoView({ block: "nearest" });
  }, [said]);
  return (
    <div ref={response} class="response">
      <div class="reply" role="status">
        <Lines lines={lines} />
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
