import { openSessions } from "../../server/accounts/sessions.ts";
import { newSecret } from "../../service/accounts/credentials.ts";
import { deleteAccount, requirePerson, type TripTransfer, transfersOf } from "../../service/accounts/people.ts";
import type { CliSession } from "../session.ts";
import { ask, isYes, print, styled } from "../terminal.ts";

/** The password is made here, so that none is left in a shell's history. */
export async function resetPassword(session: CliSession, email: string): Promise<void> {
  const { t } = session.words;
  const context = await session.open();
  const person = await requirePerson(context, email);
  const password = newSecret()
    .slice(0, 20)
    .replace(/.{5}\B/g, "$&-");
  await (await openSessions(context)).setPassword(person, password);
  session.answer({ email: person.email, password }, () => [
    styled("bold", t("cli.reset-password.done", { email: person.email, password })),
    t("cli.reset-password.next"),
  ]);
}

/** Without `yes` it asks on a terminal, and otherwise only says what it would do. */
export async function removeAccount(session: CliSession, given: string, { yes }: { yes?: boolean }): Promise<void> {
  const { t } = session.words;
  const context = await session.open();
  const person = await requirePerson(context, given);
  const { email } = person;
  const lineOf = ({ trip: { slug }, newOwner }: TripTransfer): string =>
    newOwner
      ? t("cli.delete-account.passes", { slug, email: newOwner.email })
      : t("cli.delete-account.erased", { slug });
  const planned = await transfersOf(context, person);
  const asks = !yes && session.interactive;
  if (asks) print(planned.map(lineOf));
  const deleted = asks ? isYes(await ask(`${t("cli.delete-account.ask", { email })} [y/N]`)) : yes === true;
  const bequests = deleted ? await deleteAccount(context, person) : planned;
  const trips = bequests.map(({ trip, newOwner }) => ({ slug: trip.slug, passesTo: newOwner?.email ?? null }));
  session.answer({ email, deleted, trips }, () => [
    ...(asks ? [] : bequests.map(lineOf)),
    deleted ? t("cli.delete-account.done", { email }) : t("cli.delete-account.kept"),
  ]);
}
