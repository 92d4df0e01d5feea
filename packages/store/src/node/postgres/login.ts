/** The parts of `psql`'s way of logging in that the driver lacks. */
import { codeOf } from "@turnlog/core";
import pg from "pg";
import { serverErrorText } from "../server/server.ts";

const BOUND_MECHANISM = "SCRAM-SHA-256-PLUS";

export interface Login {
  readonly first: pg.Client;
  /** For `prefer` and `allow`: the same with TLS turned the other way. */
  readonly fallback: pg.Client | undefined;
  readonly mustBind: boolean;
}

export class Unbound extends Error {}

/**
 * For `channel_binding=require`. The driver only prefers it, and would give the password to a server that asks for
 * it in another way, so the connection is cut before the driver hears such a request.
 */
export function connectBound(client: pg.Client): Promise<void> {
  const { connection } = client;
  return new Promise((resolve, reject) => {
    let proven = false;
    const refuse = (): void => {
      connection.stream.destroy();
      reject(new Unbound("The server did not offer channel binding."));
    };
    connection
      .on("authenticationCleartextPassword", refuse)
      .on("authenticationMD5Password", refuse)
      .on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
        if (!client.ssl || !mechanisms.includes(BOUND_MECHANISM)) refuse();
      })
      // The driver checks this proof, and fails the login if it is wrong.
      .on("authenticationSASLFinal", () => {
        proven = true;
      });
    client.connect().then(() => (proven ? resolve() : refuse()), reject);
  });
}

/** Of two failed tries, the second says why, unless it only found the other way of connecting shut. */
export function moreTelling(first: unknown, second: unknown): unknown {
  const lacksTls = (error: unknown): boolean => /does not support SSL/.test(serverErrorText(error));
  return lacksTls(first) || !mayHingeOnTls(second) ? second : first;
}

/** True if the login may yet work with TLS where it failed without, or the other way round. */
export function mayHingeOnTls(error: unknown): boolean {
  if (error instanceof Unbound) return true;
  // 28000 is the answer when no line of pg_hba.conf lets the connection in.
  if (error instanceof pg.DatabaseError && error.code === "28000") return true;
  return /SSL|TLS|certificate/i.test(`${serverErrorText(error)} ${codeOf(error)}`);
}
