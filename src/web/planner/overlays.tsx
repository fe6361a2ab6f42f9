import { type ReactNode, useEffect } from "react";
import { deferred } from "../ui/deferred.tsx";
import type { Editor, Overlay } from "./overlay.ts";

export const Board = deferred(async () => (await import("./board/board.tsx")).Board);
const Editors = deferred(async () => (await import("./editors/editors.tsx")).Editors);
const ReviewWorkspace = deferred(async () => (await import("../review/review-workspace.tsx")).ReviewWorkspace);

export function Overlays({ overlay, onClose }: { overlay?: Overlay; onClose(): void }): ReactNode {
  // The editors are fetched as soon as the planner is usable, so that they still open if the server goes away.
  useEffect(() => {
    Editors.preload();
    Board.preload();
  }, []);
  if (overlay?.kind === "review") return <ReviewWorkspace file={overlay.file} onClose={onClose} />;
  return overlay && <Editors editor={overlay as Editor} onClose={onClose} />;
}
