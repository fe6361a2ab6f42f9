import { type ReactNode, use, useMemo } from "react";
import { uploadedBytes } from "../../../formats/input/upload.ts";
import { readMedia } from "../../../formats/media/media.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { SessionContext } from "../../data/sync/session-context.ts";
import type { Upload } from "../files/sources.ts";
import { AttachToStop } from "../tickets/attach-to-stop.tsx";

/** Offers to keep a refused file as a ticket, if it is of a kind that a trip can hold. */
export function AttachOffer({ text, fileName = "", onAttached }: Upload & { onAttached(): void }): ReactNode {
  const { t } = useWords();
  const isInTrip = use(SessionContext) !== undefined;
  const file = useMemo(() => {
    const media = fileName ? readMedia(uploadedBytes(text) ?? new TextEncoder().encode(text)) : undefined;
    return media && new File([media.bytes.slice()], fileName);
  }, [text, fileName]);
  if (!file) return undefined;
  return isInTrip ? <AttachToStop file={file} onAttached={onAttached} /> : <p>{t("attach.elsewhere")}</p>;
}
