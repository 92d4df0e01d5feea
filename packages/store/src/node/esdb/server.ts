import {
  AccessDeniedError,
  type EndPoint,
  MaxAppendSizeExceededError,
  NotLeaderError,
  StreamDeletedError,
} from "@eventstore/db-client";
import { status } from "@grpc/grpc-js";
import { codeOf, listWords } from "@turnlog/core";
import { ANOTHER_STORE } from "../../port/errors.ts";
import type { Address } from "../server/address.ts";
import {
  NO_ANSWER,
  refused,
  type Server,
  serverErrorText,
  type Trouble,
  unreachable,
  wrongLogin,
} from "../server/server.ts";
import { EsdbConnection } from "./connection.ts";
import { type Settings, settingsOf } from "./settings.ts";

export function esdbServer(address: Address): Server {
  const settings = settingsOf(address);
  const { location } = address;
  const { unused } = settings;
  let nodes = settings.endpoints;
  // A follower turns a call down by naming its leader, so any node of a cluster leads to the right one.
  let leader: EndPoint | undefined;
  let connection: EsdbConnection | undefined;
  return {
    location,
    warning:
      unused.length === 0
        ? undefined
        : `The store ${location} has tls=false, so its ${listWords(unused, "and")} will not be used. A server without TLS lets everybody in.`,
    connect() {
      // A node can take connections and still be of no use, so the one that has just failed goes last.
      const failed = connection?.endpoint;
      nodes = nodes.toSorted((a, b) => Number(a === failed) - Number(b === failed));
      connection = new EsdbConnection(
        { ...settings, endpoints: leader ? [leader, ...nodes] : nodes },
        location,
      );
      leader = undefined;
      return connection;
    },
    diagnose(error) {
      if (error instanceof NotLeaderError) leader = error.leader;
      return meaningOf(error, settings);
    },
  };
}

function meaningOf(error: unknown, { tls }: Settings): Trouble {
  const reason = serverErrorText(error);
  const code = codeOf(error instanceof AggregateError ? error.errors[0] : error) ?? "";
  // The server gives these answers before it has begun on a call, so nothing is in doubt.
  if (error instanceof NotLeaderError || /No leader info available/.test(reason)) {
    return { kind: "busy", what: "has no leader at the moment", nextStep: "Try again in a moment." };
  }
  const unready = /Server Is (Not Ready|Too Busy)/.exec(reason)?.[1];
  if (unready)
    return { kind: "busy", what: `is ${unready.toLowerCase()}`, nextStep: "Try again in a moment." };
  if (code === String(status.UNAUTHENTICATED)) {
    if (!tls)
      return refused("wants a password, which is never sent with tls=false", "Connect to it over TLS.");
    return wrongLogin("Put the right ones in the address, as in esdb://USER:PASSWORD@HOST.");
  }
  if (error instanceof AccessDeniedError || code === String(status.PERMISSION_DENIED)) {
    return refused("does not allow that", "Connect as a user in $admins: the ladder and copying read $all.");
  }
  if (error instanceof MaxAppendSizeExceededError) {
    return refused("takes no append of that size", "Raise the server's MaxAppendSize to 1 MiB or more.");
  }
  if (error instanceof StreamDeletedError) {
    return {
      kind: "gone",
      what: `is damaged (${error.streamName} was deleted)`,
      nextStep: "Restore it from a backup.",
    };
  }
  if (code === String(status.UNIMPLEMENTED)) return refused("is not an EventStoreDB server", ANOTHER_STORE);
  if (/SSL|TLS|CERT|SIGNATURE|EPROTO/.test(code)) {
    return refused(
      `has no secure connection (${code})`,
      "For a server without TLS, end the address with ?tls=false. For your own certificate, with ?tlsCAFile=FILE.",
    );
  }
  if (code === String(status.DEADLINE_EXCEEDED)) return NO_ANSWER;
  // gRPC puts a status before its reason, and notes for its own makers after it.
  return unreachable(reason.replace(/^\d+ [A-Z_]+: |\. Last error:.*/gs, ""));
}
