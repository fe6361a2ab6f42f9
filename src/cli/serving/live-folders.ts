import { resolve } from "node:path";
import { LiveFolderRoot } from "../../live-folder/root.ts";
import type { Context } from "../../service/context.ts";
import { Refusal } from "../../trip/message.ts";
import type { CliSession } from "../session.ts";
import { print, styled } from "../terminal.ts";

/** Opens the trip folders under `root` as the local owner, and prints the reason for any that cannot be synced. */
export function openLiveFolders(
  { actor: owner, words }: CliSession,
  context: Context,
  root: string,
  log: (error: unknown) => void,
): LiveFolderRoot {
  const report = (name: string, error: unknown): void => {
    if (error instanceof Refusal) print([styled("yellow", `${name}: ${words.say(error.reason)}`)], process.stderr);
    else log(error);
  };
  return new LiveFolderRoot({ context, owner, words, report }, resolve(root));
}
