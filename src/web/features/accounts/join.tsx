import { type ReactNode, useState } from "react";
import type { AccountReply, NewAccount } from "../../../api/accounts.ts";
import { requests } from "../../data/api/accounts.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { HOME_URL, plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { reloadSignedIn } from "./device.ts";
import { GateCard, NewAccountFields } from "./parts.tsx";
import { SignIn } from "./sign-in.tsx";

/** The page for accepting an invitation, or creating the first owner's account. */
export function Join({ person, secret }: Pick<AccountReply, "person"> & { secret: string }): ReactNode {
  const { t } = useWords();
  const invitation = useFetched(secret, () => requests.invitation(secret));
  const [account, setAccount] = useState<NewAccount>({ name: "", email: "", password: "" });
  const [hasAccount, setHasAccount] = useState(false);
  const task = useTask();
  if (invitation.error !== undefined) {
    return (
      <GateCard title={t("join.unusable")}>
        <ErrorNotice error={invitation.error} />
        <LinkButton href={HOME_URL}>{t(person ? "planner.all-trips" : "account.sign-in")}</LinkButton>
      </GateCard>
    );
  }
  if (!invitation.value) return null;
  const { trip } = invitation.value;
  const other = (
    <Button variant="quiet" onClick={() => setHasAccount(!hasAccount)}>
      {t(hasAccount ? "join.no-account" : "join.has-account")}
    </Button>
  );
  if (hasAccount) return <SignIn>{other}</SignIn>;

  const join = async (): Promise<void> => {
    const { slug } = await requests.join(secret, person ? undefined : account);
    await reloadSignedIn(slug ? plannerUrl(slug) : HOME_URL);
  };
  return (
    <GateCard
      title={trip ? trip.title : t("join.owner")}
      lead={
        trip
          ? t(trip.role === "viewer" ? "join.as-viewer" : "join.as-editor", { name: trip.from })
          : t("join.owner-lead")
      }
      onSubmit={() => task.run(join)}
    >
      {!person && <NewAccountFields account={account} onChange={setAccount} />}
      <ErrorNotice error={task.error} />
      <Button type="submit" variant="primary" busy={task.busy}>
        {person ? t("join.as", { name: person.name }) : t(trip ? "join.create-and-join" : "join.create")}
      </Button>
      {trip && !person && other}
    </GateCard>
  );
}
