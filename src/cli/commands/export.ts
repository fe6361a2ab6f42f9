import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { CHAT_REQUEST, PALACE as FOLDER_FORMAT } from "../../formats/names.ts";
import { refusalOfFile } from "../../messages/file-errors.ts";
import { exportTrip } from "../../service/trips/exports.ts";
import { writeOutput } from "../files.ts";
import { checkNotProtected } from "../protected-files.ts";
import type { CliSession } from "../session.ts";
import { print, sanitizeJson, styled } from "../terminal.ts";

/** If `out` is a folder, the export goes inside it under its default name. */
function destinationOf(out: string, fileName: string): string {
  try {
    return statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, basename(fileName)) : out;
  } catch (error) {
    throw refusalOfFile("error.unwritable", out, error);
  }
}

async function exported(
  session: CliSession,
  slug: string,
  format: string,
  request?: string,
): ReturnType<typeof exportTrip> {
  const { actor, words } = session;
  const context = await session.open();
  if (format !== CHAT_REQUEST) return exportTrip(context, actor, slug, format, { request, say: words.say });
  const { chatRequest } = await import("../../agent-tools/chat-request.ts");
  const text = await chatRequest(context, actor, slug, { request: request ?? "" });
  return { text: `${text}\n`, fileName: `${slug}.request.txt`, attachmentsLeftOut: 0 };
}

export async function exportFile(
  session: CliSession,
  slug: string,
  { format, out = "-", request }: { format: string; out?: string; request?: string },
): Promise<void> {
  const folders = format === FOLDER_FORMAT && out !== "-" ? await import("../export-folder.ts") : undefined;
  const context = await session.open();
  if (folders) checkNotProtected(out);
  await folders?.checkDestination(context, session.actor, slug, out);
  const { text, fileName, attachmentsLeftOut: count } = await exported(session, slug, format, request);
  if (count > 0) print([styled("yellow", session.words.t("attachments.left-out", { count }))], process.stderr);
  if (out === "-") {
    // Escaping does not change what JSON means, but would corrupt other formats when they are piped.
    process.stdout.write(process.stdout.isTTY || text.startsWith("{") ? sanitizeJson(text) : text);
    return;
  }
  if (folders) {
    const { t } = session.words;
    const others = folders.writeFolder(out, text);
    session.answer({ trip: slug, format, path: out, others }, () => [
      t("cli.export.done", { path: out }),
      ...(others.length > 0 ? [styled("yellow", t("cli.export.others", { files: others }))] : []),
    ]);
    return;
  }
  const path = destinationOf(out, fileName);
  checkNotProtected(path);
  await writeOutput(path, text);
  session.answer({ trip: slug, format, path }, () => [session.words.t("cli.export.done", { path })]);
}
