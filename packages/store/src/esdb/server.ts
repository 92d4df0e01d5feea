import {
  AccessDeniedError,
  type EndPoint,
  MaxAppendSizeExceededError,
  NotLeaderError,
  StreamDeletedError,
} from "@eventstore/db-client";
import { status } from "@grpc/grpc-js";
import { codeOf } from "@turnlog/core";
import { ANOTHER_STORE } from "../errors.ts";
import type { Address } from "../server/address.ts";
import {
  NO_ANSWER,
  reasonOf,
  refused,
  type Server,
  type Trouble,
  unreachable,
  wrongLogin,
} from "../server/server.ts";
import { EsdbConnection } from "./connection.ts";
import { settingsOf } from "./settings.ts";

export function esdbServer(address: Address): Server {
  const settings = settingsOf(address);
  const { location } = address;
  // A follower turns a call down by naming its leader, so any node of a cluster leads to the right one.
  let leader: EndPoint | undefined;
  return {
    location,
    connect() {
      const endpoints = leader ? [leader] : settings.endpoints;
      leader = undefined;
      return new EsdbConnection({ ...settings, endpoints }, location);
    },
    diagnose(error) {
      if (error instanceof NotLeaderError) leader = error.leader;
      return meaningOf(error);
    },
  };
}

function meaningOf(error: unknown): Trouble {
  const reason = reasonOf(error);
  const code = codeOf(error instanceof AggregateError ? error.errors[0] : error) ?? "";
  if (error instanceof NotLeaderError) {
    return { kind: "busy", what: "has no leader at the moment", nextStep: "Try again in a moment." };
  }
  if (code === String(status.UNAUTHENTICATED)) {
    return wrongLogin("Put the right ones in the address, as in esdb://USER:PASSWORD@HOST.");
  }
  if (error instanceof AccessDeniedError || code === String(status.PERMISSION_DENIED)) {
    return refused("does not allow that", "Connect as a user in $admins: the ladder and copying read $all.");
  }
  if (error instanceof MaxAppendSizeExceededError) {
    return refused("takes no append of that size", "Raise the server's MaxAppendSize to 1 MiB or more.");
  }
  if (error instanceof StreamDeletedError) {
    return refused(`is damaged (${error.streamName} was deleted)`, "Restore it from a backup.");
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
