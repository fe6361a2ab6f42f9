// A push service on loopback, with one browser's keys, so that it can read what it is sent.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { PushNotice } from "../src/api/push.ts";

export async function pushEndpoint() {
  const [browser, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const publicKey = browser.generateKeys();
  const derive = (secret: Buffer, salt: Buffer, info: string | Buffer, size: number) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, size));
  /** RFC 8291 */
  const decrypt = (body: Buffer): PushNotice => {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, sender]);
    const secret = derive(browser.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const decipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
    decipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([decipher.update(body.subarray(86, -16)), decipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  };

  const service = { status: 201, connections: 0, taken: [] as (PushNotice & { headers: IncomingHttpHeaders })[] };
  const server = createServer(async (request, response) => {
    const notice = decrypt(await buffer(request));
    if (service.status === 201) service.taken.push({ ...notice, headers: request.headers });
    response.writeHead(service.status, { location: "/elsewhere" }).end();
  });
  server.on("connection", () => service.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const subscription = {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/push`,
    keys: { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") },
    locale: "en-GB",
  };
  return Object.assign(service, { subscription });
}
