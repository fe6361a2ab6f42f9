import { describeRepair } from "../../messages/repair.ts";
import { inspectTrip, repairTrip } from "../../service/revisions/repair.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { CliSession } from "../session.ts";
import { print } from "../terminal.ts";

export async function repair(session: CliSession, slug: string, { yes = false }: { yes?: boolean }): Promise<void> {
  const { actor, words } = session;
  const { t } = words;
  const context = await session.open();
  const condition = await inspectTrip(context, actor, slug);
  const { damaged, lastSound, newest } = condition;
  const answer = (repaired: boolean, ...lines: string[]): void =>
    session.answer({ trip: slug, damaged, newest, lastSound, repaired }, () => lines);
  if (!damaged) return answer(false, t("cli.repair.sound", { slug }));
  if (lastSound === 0) throw new Refusal(message("error.nothing-sound", { slug }), [], "conflict");

  const plan = describeRepair(words, condition);
  if (!yes && !session.interactive) return answer(false, plan, t("cli.repair.needs-yes"));
  if (!session.json) print([plan]);
  if (!yes && !(await session.agrees(t("cli.repair.ask")))) return;
  await repairTrip(context, actor, slug, lastSound);
  answer(true, t("cli.repair.done", { slug, revision: lastSound }));
}
