import { own } from "../trip/json.ts";
import { message, Refusal } from "../trip/message.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "cause.missing",
  EACCES: "cause.denied",
  EPERM: "cause.denied",
  EROFS: "cause.read-only",
  EISDIR: "cause.folder",
  ENOTDIR: "cause.not-folder",
  EEXIST: "cause.not-folder",
  ENOSPC: "cause.full",
};

/** Turns a file system error into a refusal that names the path and the cause. */
export function refusalOfFile(code: string, path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { code: errno = "", message: systemMessage } = error as Error & { code?: string };
  const known = own(CAUSES, errno);
  return new Refusal(message(code, { path, cause: known ? message(known) : systemMessage }));
}
