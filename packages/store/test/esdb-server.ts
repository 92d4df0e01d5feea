/**
 * A loopback server that speaks as much of EventStoreDB's protocol as the adapter uses, built from the client's
 * own service definitions. Its refusals and deletions follow the server's source (`RpcExceptions.cs` and
 * `StorageWriterService.cs`), but only a real server can show that they were read rightly.
 */
import { randomUUID } from "node:crypto";
import { ServerFeaturesService } from "@eventstore/db-client/generated/serverfeatures_grpc_pb.js";
import features from "@eventstore/db-client/generated/serverfeatures_pb.js";
import shared from "@eventstore/db-client/generated/shared_pb.js";
import { StreamsService } from "@eventstore/db-client/generated/streams_grpc_pb.js";
import messages from "@eventstore/db-client/generated/streams_pb.js";
import { Metadata, Server, ServerCredentials, status } from "@grpc/grpc-js";
import { onTestFinished } from "vitest";

const { AppendResp, ReadResp } = messages;
const MAX_APPEND_BYTES = 1024 * 1024;
const BACKWARDS = 1;
const TOMBSTONE_REVISION = 2n ** 63n - 1n;

class EventLog {
  all = [];
  streams = new Map();
  tombstoned = new Set();
  /** The stream of every record that was sent from `$all`. */
  served = [];

  /** As on a real server, positions are far apart, and the log holds events that are not Turnlog's. */
  add(stream, proposals) {
    const records = this.streams.get(stream) ?? [];
    this.streams.set(stream, records);
    for (const proposal of proposals) {
      const record = {
        ...proposal,
        stream,
        revision: records.length,
        position: this.#nextPosition(),
      };
      records.push(record);
      this.all.push(record);
    }
  }

  addForeign(stream, count) {
    const foreign = () => ({
      id: randomUUID(),
      type: "$noise",
      format: "application/json",
      data: Buffer.from("{"),
    });
    this.add(stream, Array.from({ length: count }, foreign));
  }

  /** The stream reads as not found, but its events stay in `$all`. */
  softDelete(stream) {
    this.streams.delete(stream);
    this.add(`$$${stream}`, [systemEvent("$metadata", "application/json", `{"$tb":${TOMBSTONE_REVISION}}`)]);
  }

  /** The stream can never be read or written again. Its events stay in `$all`, and a tombstone joins them. */
  hardDelete(stream) {
    this.streams.delete(stream);
    this.tombstoned.add(stream);
    const tombstone = systemEvent("$streamDeleted", "application/octet-stream", "");
    this.all.push({ ...tombstone, stream, revision: TOMBSTONE_REVISION, position: this.#nextPosition() });
  }

  /** Drops the events of deleted streams from `$all`, but never a tombstone. */
  scavenge() {
    this.all = this.all.filter(({ stream, type }) => this.streams.has(stream) || type === "$streamDeleted");
  }

  /** Goes back to a backup that was made when the log had this many records. */
  restore(length) {
    for (const { stream } of this.all.splice(length)) {
      this.streams.get(stream).pop();
      if (this.streams.get(stream).length === 0) this.streams.delete(stream);
    }
  }

  #nextPosition() {
    return (this.all.at(-1)?.position ?? 1000) + 137;
  }

  append(options, proposals) {
    const stream = nameOf(options);
    const records = this.streams.get(stream) ?? [];
    const next = options.hasAny()
      ? records.length
      : options.hasNoStream()
        ? 0
        : Number(options.getRevision()) + 1;
    if (next === records.length) {
      this.add(stream, proposals);
      if (next === 0) this.addForeign("$streams", 1);
    } else if (!proposals.every(({ id }, index) => records[next + index]?.id === id)) {
      return new AppendResp().setWrongExpectedVersion(new AppendResp.WrongExpectedVersion());
    }
    return new AppendResp().setSuccess(
      new AppendResp.Success().setCurrentRevision(`${next + proposals.length - 1}`),
    );
  }

  read(options) {
    const count = Number(options.getCount());
    if (options.hasAll()) {
      const from = Number(options.getAll().getPosition()?.getCommitPosition() ?? 0);
      const start = this.all.findIndex(({ position }) => position >= from);
      const found = start < 0 ? [] : this.all.slice(start, start + count);
      this.served.push(...found.map(({ stream }) => stream));
      return found.map(responseOf);
    }
    const request = options.getStream();
    const records = this.streams.get(nameOf(request));
    if (!records) {
      const missing = new ReadResp.StreamNotFound().setStreamIdentifier(request.getStreamIdentifier());
      return [new ReadResp().setStreamNotFound(missing)];
    }
    const from = request.hasEnd() ? records.length - 1 : Number(request.getRevision());
    if (options.getReadDirection() !== BACKWARDS) return records.slice(from, from + count).map(responseOf);
    return records
      .slice(Math.max(0, from + 1 - count), from + 1)
      .reverse()
      .map(responseOf);
  }
}

function systemEvent(type, format, text) {
  return { id: randomUUID(), type, format, data: Buffer.from(text) };
}

function nameOf(request) {
  return Buffer.from(request.getStreamIdentifier().getStreamName_asU8()).toString();
}

function responseOf({ id, stream, revision, position, type, format, data, metadata }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(id))
    .setStreamIdentifier(new shared.StreamIdentifier().setStreamName(Buffer.from(stream)))
    .setStreamRevision(`${revision}`)
    .setCommitPosition(`${position}`)
    .setPreparePosition(`${position}`)
    .setData(data)
    .setCustomMetadata(metadata ?? "");
  event.getMetadataMap().set("type", type).set("content-type", format).set("created", "0");
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event));
}

function proposalOf(message) {
  return {
    id: message.getId().getString(),
    type: message.getMetadataMap().get("type"),
    format: message.getMetadataMap().get("content-type"),
    data: message.getData_asU8(),
    metadata: message.getCustomMetadata_asU8(),
  };
}

function failure(code, details, trailers = {}) {
  return { code, details, metadata: Metadata.fromHttp2Headers(trailers) };
}

/** What a node answers while it starts, is overloaded, or is a follower in an election. */
export const NOT_HANDLED = {
  "not ready": failure(status.UNAVAILABLE, "Server Is Not Ready"),
  "too busy": failure(status.UNAVAILABLE, "Server Is Too Busy"),
  "without a leader": failure(status.UNKNOWN, "No leader info available in response"),
};

/**
 * `tls` is a key with its certificate, `login` is "user:password", and with `leaderPort` it is a follower.
 * While the returned `node.refusal` is set, that is the answer to every call.
 */
export async function esdbServer({ tls, login, leaderPort } = {}) {
  const log = new EventLog();
  log.addForeign("$users", 3);

  const node = { refusal: undefined };

  function refusalOf({ metadata }, target) {
    if (node.refusal) return node.refusal;
    if (login && metadata.get("authorization")[0] !== `Basic ${Buffer.from(login).toString("base64")}`) {
      return failure(status.UNAUTHENTICATED, "Unauthenticated");
    }
    if (target && log.tombstoned.has(nameOf(target))) {
      const trailers = { exception: "stream-deleted", "stream-name": nameOf(target) };
      return failure(status.FAILED_PRECONDITION, `Event stream '${nameOf(target)}' is deleted.`, trailers);
    }
    if (!leaderPort || metadata.get("requires-leader")[0] !== "true") return undefined;
    return failure(status.NOT_FOUND, "Leader info available", {
      exception: "not-leader",
      "leader-endpoint-host": "127.0.0.1",
      "leader-endpoint-port": `${leaderPort}`,
    });
  }

  const server = new Server();
  server.addService(StreamsService, {
    read(call) {
      const refusal = refusalOf(call, call.request.getOptions().getStream());
      if (refusal) return void call.emit("error", refusal);
      for (const response of log.read(call.request.getOptions())) call.write(response);
      call.end();
    },
    append(call, reply) {
      const requests = [];
      call.on("data", (request) => requests.push(request));
      call.on("end", () => {
        // A broken connection ends the call too, but only after cancelling it.
        setImmediate(() => {
          if (call.cancelled) return;
          const [header, ...rest] = requests;
          const proposals = rest.map((request) => proposalOf(request.getProposedMessage()));
          const bytes = proposals.reduce((sum, { data, metadata }) => sum + data.length + metadata.length, 0);
          const tooLarge = failure(status.INVALID_ARGUMENT, "Maximum append size exceeded", {
            exception: "maximum-append-size-exceeded",
            "maximum-append-size": `${MAX_APPEND_BYTES}`,
          });
          const refusal =
            refusalOf(call, header.getOptions()) ?? (bytes > MAX_APPEND_BYTES ? tooLarge : undefined);
          if (refusal) reply(refusal);
          else reply(null, log.append(header.getOptions(), proposals));
        });
      });
    },
  });
  // Real servers offer BatchAppend, which the client then prefers. The adapter must stay off that path, so
  // this server offers it too, and fails whoever takes it.
  server.addService(ServerFeaturesService, {
    getSupportedMethods(_, reply) {
      const batching = new features.SupportedMethod()
        .setServiceName("event_store.client.streams.streams")
        .setMethodName("batchappend");
      reply(null, new features.SupportedMethods().setMethodsList([batching]));
    },
  });

  const credentials = tls
    ? ServerCredentials.createSsl(null, [{ private_key: tls.key, cert_chain: tls.cert }])
    : ServerCredentials.createInsecure();
  const port = await new Promise((resolve, reject) => {
    server.bindAsync("127.0.0.1:0", credentials, (error, bound) => (error ? reject(error) : resolve(bound)));
  });
  onTestFinished(() => server.forceShutdown());
  return { port, log, node, address: `esdb://127.0.0.1:${port}${tls ? "" : "?tls=false"}` };
}
