import type { Balance } from "@turnlog/arena";
import { countOf, percent } from "@turnlog/core";
import { Dialog, Icon } from "@turnlog/stage";
import { ErrorNotice } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { useBalance } from "./use-balance.ts";

/** A button, if the selected entry is one that the game's arena can judge. */
export function BalancePanel(): JSX.Element | null {
  const { game, checked, selected } = useStudio();
  const [isOpen, setOpen] = useState(false);
  const table = game?.arena?.table;
  const ref = "entry" in selected && selected.entry.table === table ? selected.entry : undefined;
  const entry = checked?.tables.find(({ id }) => id === table)?.entries.find(({ id }) => id === ref?.id);
  if (entry === undefined) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="ladder" />
        Too strong?
      </button>
      {isOpen && (
        <Dialog title={`Is ${entry.name} too strong?`} onClose={() => setOpen(false)}>
          <Judging id={entry.id} />
        </Dialog>
      )}
    </>
  );
}

function Judging({ id }: { readonly id: string }): JSX.Element {
  const { played, share, balance, error, stop } = useBalance(id);
  if (error !== undefined) return <ErrorNotice error={error} />;
  return (
    <div class="balance">
      <p class={`answer ${balance?.verdict ?? ""}`} role="status">
        {balance?.answer ?? "Bots are playing it against the others…"}
      </p>
      {balance ? (
        <Grounds balance={balance} />
      ) : (
        <div class="row">
          <progress value={share} aria-label="Battles played" />
          <small>{countOf(played, "battle")}</small>
          <button type="button" class="button" onClick={stop}>
            Stop
          </button>
        </div>
      )}
    </div>
  );
}

function Grounds({ balance }: { readonly balance: Balance }): JSX.Element {
  const { evidence, method, winRate, interval, balanced, table } = balance;
  const span = ([low, high]: Balance["interval"]): Record<string, number> => ({
    "--low": low,
    "--high": high,
  });
  return (
    <>
      <div class="scale" aria-hidden="true">
        <span class="fair" style={span(balanced)}>
          Fair
        </span>
        <span class="likely" style={span(interval)} />
        <b style={{ "--at": winRate }}>{percent(winRate, 0)}</b>
      </div>
      <p>{evidence}</p>
      <small>{method}</small>
      <details>
        <summary>Against each opponent</summary>
        <table>
          <thead>
            <tr>
              {table.headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ cells }) => (
              <tr key={cells[0]}>
                {cells.map((cell, column) => (
                  <td key={table.headings[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
