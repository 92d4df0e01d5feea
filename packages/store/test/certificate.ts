import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** The files of a new self-signed certificate for 127.0.0.1. Nothing without openssl. */
export function certificate(folder, name = "server") {
  const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
                   -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
  const { status } = spawnSync("openssl", [...request.split(/\s+/), "-keyout", key, "-out", cert]);
  return status === 0 ? { key, cert } : undefined;
}
