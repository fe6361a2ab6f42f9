import { openSessions } from "../../server/accounts/sessions.ts";
import { newSecret } from "../../service/sharing/passes.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { Session } from "../session.ts";
import { styled } from "../terminal.ts";

/** The password is made here, so that none is left in a shell's history. */
export async function resetPassword(session: Session, email: string): Promise<void> {
  const { t } = session.words;
  const context = await session.open();
  const people = await context.store.people.list();
  const person = people.find((one) => one.email === email.trim().toLowerCase());
  if (people.length === 0) throw new Refusal(message("error.no-accounts"), [], "missing");
  if (!person) {
    throw new Refusal(
      message("error.no-such-account", { email, known: people.map((one) => one.email) }),
      [],
      "missing",
    );
  }
  const password = newSecret()
    .slice(0, 20)
    .replace(/.{5}\B/g, "$&-");
  await (await openSessions(context)).setPassword(person, password);
  session.answer({ email: person.email, password }, () => [
    styled("bold", t("cli.reset-password.done", { email: person.email, password })),
    t("cli.reset-password.next"),
  ]);
}
