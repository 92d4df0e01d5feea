import { printableJson, type Step } from "@turnlog/core";
import type { JSX } from "preact";
import { useShowsCommands } from "../../shell/backend/backend.tsx";
import { Command } from "../../shell/command.tsx";

const MOST_CHARACTERS = 50_000;

/** The event on show as the log has it, and the state that it leads to. */
export function Inspector({ step: { event, after } }: { readonly step: Step }): JSX.Element {
  const showsCommands = useShowsCommands();
  const state = printableJson(after.state, 2);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="scroll inspector" aria-label="Event and state" tabIndex={0}>
      <h3>
        Event {event.revision}: {event.type}
      </h3>
      <pre>{printableJson(event, 2)}</pre>
      <h3>State after it</h3>
      <pre>{state.slice(0, MOST_CHARACTERS)}</pre>
      {state.length > MOST_CHARACTERS && (
        <p class="empty">
          There is more
          {showsCommands ? (
            <>
              : <Command>turnlog replay state</Command> prints it all
            </>
          ) : (
            " than can be shown here"
          )}
          .
        </p>
      )}
    </section>
  );
}
