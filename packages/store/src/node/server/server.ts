import { messageOf } from "@turnlog/core";
import type { Backend } from "../../port/backend.ts";

/** One connection. After any failure it is closed, and never used again. */
export interface Connection extends Backend {
  /** Until this resolves, nothing has been sent that could change the store. */
  readonly opened: Promise<void>;
  /** False once it is known to be broken. */
  readonly usable: boolean;
  /** Any number that grows while the server is answering, so that a slow reply is not taken for none. */
  readonly received: number;
  /** At once, whatever is under way. It leaves nothing that keeps the process alive. */
  close(): void;
}

export interface Trouble {
  /**
   * - `refused`: the server said no, and would say it again.
   * - `gone`: it said that the database or its tables are not there.
   * - `busy`: it said no for now.
   * - `lost`: it cannot be reached, and may or may not have done what it was asked.
   */
  readonly kind: "refused" | "gone" | "busy" | "lost";
  /** Completes "The store ... ". */
  readonly what: string;
  readonly nextStep: string;
}

export interface Server {
  readonly location: string;
  /** What the address asks for in vain, though it can be used. */
  readonly warning?: string | undefined;
  /** Called again only once the last connection has failed. */
  connect(): Connection;
  /** What a driver's error means. */
  diagnose(error: unknown): Trouble;
}

export function unreachable(reason: string): Trouble {
  return {
    kind: "lost",
    what: `cannot be reached (${reason})`,
    nextStep: "Check the address, the network and that the server is running, and try again.",
  };
}

export const NO_ANSWER: Trouble = unreachable("it does not answer");

export function refused(what: string, nextStep: string): Trouble {
  return { kind: "refused", what, nextStep };
}

export function wrongLogin(nextStep: string): Trouble {
  return refused("did not accept the user name and password", nextStep);
}

/** Node's failure to connect to a name with several addresses has a code, but no message. */
export function serverErrorText(error: unknown): string {
  if (error instanceof AggregateError) return serverErrorText(error.errors[0]);
  return messageOf(error).trim();
}
