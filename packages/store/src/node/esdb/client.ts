import { type EndPoint, EventStoreDBClient } from "@eventstore/db-client";
import { type Channel, InterceptingCall, type Interceptor, status } from "@grpc/grpc-js";
import type { Settings } from "./settings.ts";

/** `ServerAccess` only notices silence, and replies to other calls could hide an append that is stuck. */
const APPEND_DEADLINE_MILLISECONDS = 5000;

/** The official client, made to let go: its own `dispose` ends neither an append nor the channel. */
export class Client extends EventStoreDBClient {
  /** Messages from the server so far. */
  received = 0;
  readonly #calls = new Set<InterceptingCall>();
  readonly #channels = new Set<Channel>();
  #closed = false;

  // The batching path shares pending appends between all clients in a process, and one's failure rejects them all.
  protected override supports = async (): Promise<boolean> => false;

  constructor(endpoint: EndPoint, { tls, credentials, connectionName }: Settings) {
    super(
      { endpoint, connectionName, defaultDeadline: APPEND_DEADLINE_MILLISECONDS },
      { insecure: !tls, rootCertificate: tls?.ca, userCertFile: tls?.cert, userKeyFile: tls?.key },
      credentials,
    );
    const { getChannel, callArguments } = this;
    this.getChannel = async () => {
      const channel = await getChannel();
      this.#channels.add(channel);
      if (this.#closed) channel.close();
      return channel;
    };
    // A follower may be behind, and would hide a turn that was just saved.
    this.callArguments = (base, options) =>
      callArguments({ ...base, requiresLeader: true }, { ...options, interceptors: [this.#track] });
  }

  close(): void {
    this.#closed = true;
    for (const call of this.#calls) call.cancelWithStatus(status.UNAVAILABLE, "the connection was reset");
    for (const channel of this.#channels) channel.close();
  }

  readonly #track: Interceptor = (options, next) => {
    const call = new InterceptingCall(next(options), {
      start: (metadata, _, start) =>
        start(metadata, {
          onReceiveMessage: (message, pass) => {
            this.received++;
            pass(message);
          },
          onReceiveStatus: (result, pass) => {
            this.#calls.delete(call);
            pass(result);
          },
        }),
    });
    this.#calls.add(call);
    return call;
  };
}
