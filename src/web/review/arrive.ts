import type { EditReply } from "../../api/wire.ts";
import type { Words } from "../../messages/words.ts";
import { invert } from "../../trip/patch.ts";
import { api } from "../api/client.ts";
import { describeError } from "../api/errors.ts";
import { randomId } from "../random-id.ts";
import { navigate } from "../router.tsx";
import { plannerUrl } from "../routes.ts";
import { showToast } from "../ui/toast.tsx";
import type { Opened } from "./use-document-review.ts";

/** Opens the trip that a document has made or changed. No session saw the change, so its undo goes to the server. */
export function arrive(words: Words, { slug, revision }: EditReply, { review, selected }: Opened): void {
  const { t } = words;
  navigate(plannerUrl(slug));
  if (review.revision === 0 || !revision) return;
  const { version, number: undoes, patch } = revision;
  const undo = (): Promise<unknown> =>
    api
      .edit(slug, { requestId: randomId(), version, undoes, operations: [{ op: "patch", patch: invert(patch) }] })
      .then(
        () => showToast({ text: t("edit.undone") }),
        (error) => showToast({ text: describeError(words, error), tone: "bad" }),
      );
  showToast({
    text: t("reviewing.applied", { count: selected.size }),
    action: { label: t("reviewing.undo"), run: undo },
    lasting: true,
  });
}
