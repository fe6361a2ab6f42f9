import { useEffect, useState } from "react";
import { useSession } from "../sync/session-context.ts";
import { attachmentUrl } from "./uploads.ts";
import { blobOf, waitingFile } from "./waiting-files.ts";

/**
 * A URL for an attachment, even one that is not uploaded yet. The service worker serves those at their permanent URL.
 * Without a service worker the result is undefined until IndexedDB has been checked.
 */
export function useTripAttachmentUrl(slug: string, id: string): string | undefined {
  const permanentUrl = attachmentUrl(slug, id);
  const [isServed] = useState(() => !!navigator.serviceWorker?.controller);
  const [found, setFound] = useState<{ id: string; url?: string }>();
  useEffect(() => {
    if (isServed) return undefined;
    const made = waitingFile(id).then((file) => {
      const url = file && URL.createObjectURL(blobOf(file));
      setFound({ id, url });
      return url;
    });
    return () => void made.then((url) => url && URL.revokeObjectURL(url));
  }, [id, isServed]);
  if (isServed) return permanentUrl;
  return found?.id === id ? (found.url ?? permanentUrl) : undefined;
}

/** The same, for an attachment of the open trip. */
export function useAttachmentUrl(id: string): string | undefined {
  return useTripAttachmentUrl(useSession().slug, id);
}
