import { useEffect, useState } from "react";
import { useSession } from "../sync/session-context.ts";
import { attachmentUrl } from "./uploads.ts";
import { blobOf, waitingFile } from "./waiting-files.ts";

/**
 * An address that shows a file, even one that the server has yet to get. The service worker serves that under its
 * lasting address. A page without one has to look first, and has no address until it has.
 */
export function useAttachmentUrl(id: string): string | undefined {
  const lasting = attachmentUrl(useSession().slug, id);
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
  if (isServed) return lasting;
  return found?.id === id ? (found.url ?? lasting) : undefined;
}
