import { expect, test } from "vitest";
import { isAllowedEndpoint, isPublicAddress } from "./public-address.ts";
import { pushSettingsFrom } from "./settings.ts";

test("only ordinary internet addresses are public", () => {
  const others = ["127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0"];
  others.push("224.0.0.1", "::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "x");
  expect(others.filter(isPublicAddress)).toEqual([]);
  expect(["93.184.215.14", "2606:2800::1"].map(isPublicAddress)).toEqual([true, true]);
});

test("an endpoint is HTTPS on a public host, however that is spelled, unless the operator says otherwise", () => {
  const hosts = [
    "localhost",
    "LOCALHOST.",
    "a.localhost",
    "nas",
    "nas.local",
    "127.1",
    "0x7f000001",
    "[::1]",
    "10.0.0.1",
  ];
  const endpoints = [...hosts.map((host) => `https://${host}/push`), "http://push.example.org/"];
  expect(endpoints.filter((endpoint) => isAllowedEndpoint(endpoint, false))).toEqual([]);
  expect(endpoints.filter((endpoint) => !isAllowedEndpoint(endpoint, true))).toEqual([]);
  expect(isAllowedEndpoint("https://push.example.org/abc", false)).toBe(true);
  const never = ["", "push", "ftp://push.example.org/", "https://me:secret@push.example.org/"];
  expect(never.filter((endpoint) => isAllowedEndpoint(endpoint, true))).toEqual([]);
});

test("push is on and keeps off private networks, unless it is set", () => {
  expect(pushSettingsFrom({})?.allowPrivate).toBe(false);
  expect(pushSettingsFrom({ WENDBOOK_PUSH: "private", WENDBOOK_CONTACT: "Ops <ops@example.org>" })).toEqual({
    allowPrivate: true,
    contact: "mailto:ops@example.org",
  });
  expect([{ WENDBOOK_PUSH: "OFF" }, { WENDBOOK_OFFLINE: "1" }].map(pushSettingsFrom)).toEqual([undefined, undefined]);
  expect(() => pushSettingsFrom({ WENDBOOK_PUSH: "yes" })).toThrow();
});
