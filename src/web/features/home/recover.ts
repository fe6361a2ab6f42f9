import type { TripSummary } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { api } from "../../data/api/client.ts";
import { describeError } from "../../data/api/errors.ts";
import { showToast } from "../../ui/toast.tsx";

/** Takes a trip out of the bin, and says how that went. */
export async function recover(words: Words, { slug, title }: TripSummary, reload: () => Promise<void>): Promise<void> {
  try {
    await api.recoverTrip(slug);
    showToast({ text: words.t("home.recovered", { title }) });
  } catch (error) {
    showToast({ text: describeError(words, error), tone: "bad" });
  }
  await reload();
}
