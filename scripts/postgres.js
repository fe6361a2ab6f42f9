// A throwaway PostgreSQL for the tests and benchmarks. `node scripts/postgres.js COMMAND…` runs a command beside one.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./project.js";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of the server's programs, if they are installed. */
function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versions.map((one) => join(DEBIAN, one, "bin"))];
  return folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/**
 * Gives `work` the address of a new server on loopback, or nothing if PostgreSQL is not installed.
 * Tests do not need writes flushed to disk; a benchmark asks for that with `fsync`.
 */
export async function withPostgres(work, { fsync = false } = {}) {
  const programs = findPostgres();
  if (!programs) return work(undefined);
  const [folder, password, port] = [mkdtempSync(join(tmpdir(), "wendbook-postgres-")), randomUUID(), await freePort()];
  const [data, secret, log] = ["data", "password", "log"].map((name) => join(folder, name));
  const options = { ...unprivileged(), cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const control = async (...args) => {
    const child = spawn(join(programs, "pg_ctl"), ["-D", data, "-l", log, ...args], { ...options, stdio: "ignore" });
    return (await once(child, "exit"))[0] === 0;
  };
  const remove = async () => {
    await control("stop", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  };
  // The server is in a session of its own, where Ctrl-C does not reach.
  const interrupted = () => remove().then(() => process.exit(130));
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    writeFileSync(secret, password);
    if (options.uid) for (const path of [folder, secret]) chownSync(path, options.uid, options.gid);
    const setup = ["-D", data, "-U", "wendbook", "--pwfile", secret, "-A", "scram-sha-256", "-E", "UTF8", "--no-sync"];
    execFileSync(join(programs, "initdb"), setup, options);
    const flags = `-h 127.0.0.1 -p ${port} -k '' -c fsync=${fsync}`;
    if (!(await control("start", "-o", flags))) throw new Error("PostgreSQL did not start.");
    return await work(`postgres://wendbook:${password}@127.0.0.1:${port}/postgres`);
  } finally {
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
    await remove();
  }
}

/** The environment in which the tests use that server. */
export const envWith = (url) => ({ ...process.env, WENDBOOK_TEST_POSTGRES: url ?? "" });

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [command, ...args] = process.argv.slice(2);
  const passed = await withPostgres((url) => {
    if (!url) console.error("PostgreSQL is not installed.");
    return url && run(command, args, { env: envWith(url) });
  });
  process.exitCode = passed ? 0 : 1;
}
