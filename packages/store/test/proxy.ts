import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback proxy in front of a test's server, which fails as servers and networks do. */
export class FaultyProxy {
  /** The server's address, by way of the proxy. */
  address;
  #port = 0;
  #target;
  #stalled = false;
  #trap;
  #links = new Set();
  #listener = createServer({ noDelay: true }, (client) => this.#link(client));

  static async before(address) {
    const proxy = new FaultyProxy();
    const url = new URL(address);
    proxy.#target = { host: url.hostname, port: Number(url.port), noDelay: true };
    await proxy.start();
    onTestFinished(() => proxy.stop());
    url.host = `127.0.0.1:${proxy.#port}`;
    // A trap has to be able to read the requests.
    if (url.protocol.startsWith("postgres")) url.searchParams.set("sslmode", "disable");
    proxy.address = url.href;
    return proxy;
  }

  async start() {
    await once(this.#listener.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#listener.address().port;
  }

  /** Cuts every connection, and refuses new ones. */
  stop() {
    this.#listener.close();
    for (const link of this.#links) link.cut();
  }

  /** Takes connections, and passes nothing on. */
  stall() {
    this.#stalled = true;
    this.forgetConnections();
  }

  /** As a router does: the open connections go silent for good, and new ones work. */
  forgetConnections() {
    for (const link of this.#links) link.silent = true;
  }

  /** Lets the next request that holds `text` through, and nothing back on its connection from then on. */
  loseReplyTo(text) {
    this.#trap = text;
  }

  #link(client) {
    const server = connect(this.#target);
    const link = { silent: this.#stalled, deaf: false };
    link.cut = () => {
      this.#links.delete(link);
      client.destroy();
      server.destroy();
    };
    this.#links.add(link);
    client.on("data", (bytes) => {
      if (link.silent) return;
      server.write(bytes);
      if (this.#trap === undefined || !bytes.includes(this.#trap)) return;
      this.#trap = undefined;
      link.deaf = true;
    });
    server.on("data", (bytes) => link.silent || link.deaf || client.write(bytes));
    client.on("error", link.cut).on("close", link.cut);
    server.on("error", link.cut).on("close", () => link.silent || client.end());
  }
}

/** A loopback port that was open a moment ago, and that nothing listens on now. */
export async function closedPort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
