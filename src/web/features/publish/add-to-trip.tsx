import { type ReactNode, useState } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { recommendationsPath } from "../../../pages/paths.ts";
import { addToPool, itemsOf, type Recommendation } from "../../../publish/recommendations.ts";
import { fromData } from "../../../trip/records/data.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { randomId } from "../../data/random-id.ts";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";

interface Props {
  /** The recommendation page's slug, and the item's number and name on it. */
  wanted: { slug: string; number: number; name: string };
  onClose(): void;
}

/** Adds an item from a recommendation page to a trip. Nothing changes until the person confirms here. */
export function AddToTrip({ wanted, onClose }: Props): ReactNode {
  const { t } = useWords();
  const task = useTask();
  const [picked, setSlug] = useState<string>();
  const [added, setAdded] = useState<TripSummary>();
  const fetched = useFetched(wanted.slug, () => Promise.all([api.recommendations(), api.listTrips()]));
  const trips = fetched.value?.[1].trips.filter(({ role }) => role !== "viewer") ?? [];
  const slug = picked ?? trips[0]?.slug ?? "";
  const items = fetched.value?.[0].pages.filter((page) => page.slug === wanted.slug).flatMap(itemsOf) ?? [];
  const item = [items[wanted.number - 1], ...items].find((one) => one?.name === wanted.name);

  const add = async (chosen: Recommendation): Promise<void> => {
    const { trip, version } = await api.openTrip(slug);
    const operations = addToPool(fromData(trip).plan, chosen, randomId(), {
      official: t("recommending.official"),
      community: t("recommending.community"),
      tradeoff: t("recommending.field.tradeoff"),
      doubt: t("recommending.field.uncertainties"),
    });
    await api.edit(slug, { requestId: randomId(), version, operations });
    setAdded(trips.find((one) => one.slug === slug));
  };
  const canAdd = item !== undefined && trips.length > 0;
  const back = (): void =>
    location.assign(`/${recommendationsPath(encodeURIComponent(wanted.slug))}#item-${wanted.number}`);
  const actions = (
    <>
      <Button onClick={back}>{t("recommending.back")}</Button>
      {added ? (
        <LinkButton variant="primary" href={plannerUrl(added.slug)} ref={(link) => link?.focus()}>
          {t("recommending.open-trip")}
        </LinkButton>
      ) : (
        <Button type="submit" variant="primary" busy={task.busy} disabled={!canAdd}>
          {t("recommending.add")}
        </Button>
      )}
    </>
  );
  const onSubmit = (): void => void (item && !added && task.run(() => add(item)));
  return (
    <Dialog title={t("recommending.add-title", { name: wanted.name })} {...{ actions, onSubmit, onClose }}>
      <Pending on={fetched} />
      {fetched.value && !canAdd && (
        <Notice tone="warn">{t(item ? "recommending.no-trips" : "recommending.gone")}</Notice>
      )}
      {added && (
        <Notice tone="good" alert>
          {t("recommending.added", { name: wanted.name, title: added.title })}
        </Notice>
      )}
      {canAdd && !added && (
        <Select
          label={t("recommending.trip")}
          hint={t("recommending.add-hint")}
          value={slug}
          options={trips.map((trip) => ({ value: trip.slug, label: trip.title }))}
          onChange={setSlug}
        />
      )}
      <ErrorNotice error={task.error} />
    </Dialog>
  );
}
