import { type ReactNode, useEffect } from "react";
import type { Overlay, Readable, Tool } from "../data/overlay.ts";
import { deferred } from "../ui/deferred.tsx";

export const Board = deferred(async () => (await import("../features/planner/board/board.tsx")).Board);
const Editors = deferred(async () => (await import("../features/editors/editors.tsx")).Editors);
const Details = deferred(async () => (await import("../features/planner/details/details.tsx")).Details);
const Bookings = deferred(async () => (await import("../features/bookings/bookings.tsx")).Bookings);
const LargeMap = deferred(async () => (await import("../ui/map/large-map.tsx")).LargeMap);
const Explore = deferred(async () => (await import("../features/explore/explore.tsx")).Explore);
const AgentWorkspace = deferred(async () => (await import("../features/agent/agent-workspace.tsx")).AgentWorkspace);
const TripImport = deferred(async () => (await import("../ui/review/trip-import.tsx")).TripImport);
const WaysToFix = deferred(async () => (await import("../features/findings/ways-to-fix.tsx")).WaysToFix);
const SuggestOrder = deferred(async () => (await import("../features/order/suggest-order.tsx")).SuggestOrder);
const PlaceRuleEditor = deferred(
  async () => (await import("../features/travel-times/rule-editor.tsx")).PlaceRuleEditor,
);

const TOOLS = {
  cover: deferred(async () => (await import("../features/overview/cover-picker.tsx")).CoverPicker),
  findings: deferred(async () => (await import("../features/findings/finding-list.tsx")).FindingList),
  history: deferred(async () => (await import("../features/history/history.tsx")).History),
  reset: deferred(async () => (await import("../features/history/reset.tsx")).Reset),
  bookings: ({ onClose }: { onClose(): void }): ReactNode => <Bookings Editors={Editors} onClose={onClose} />,
  "to-confirm": deferred(async () => (await import("../features/bookings/to-confirm.tsx")).ToConfirm),
  export: deferred(async () => (await import("../features/export/export-panel.tsx")).ExportPanel),
  locate: deferred(async () => (await import("../features/locate/locate.tsx")).Locate),
  "plan-days": deferred(async () => (await import("../features/plan-days/plan-days.tsx")).PlanDays),
  research: deferred(async () => (await import("../features/research/research.tsx")).Research),
  matrix: deferred(async () => (await import("../features/travel-times/matrix.tsx")).Matrix),
  share: deferred(async () => (await import("../features/accounts/share-panel.tsx")).SharePanel),
  publish: deferred(async () => (await import("../features/publish/publish.tsx")).Publish),
  shortcuts: deferred(async () => (await import("../features/planner/shortcuts/help-sheet.tsx")).HelpSheet),
} satisfies Record<Tool["kind"], unknown>;

const isTool = (overlay: Overlay): overlay is Tool => overlay.kind in TOOLS;
const isReadable = (overlay: Overlay): overlay is Readable => overlay.kind.endsWith("-details");

export function Overlays({ overlay, onClose }: { overlay?: Overlay; onClose(): void }): ReactNode {
  // The editors are fetched as soon as the planner is usable, so that they still open if the server goes away.
  useEffect(() => {
    Details.preload();
    Editors.preload();
    Board.preload();
    TOOLS.shortcuts.preload();
  }, []);
  if (overlay && isReadable(overlay)) return <Details subject={overlay} onClose={onClose} />;
  if (overlay?.kind === "map") return <LargeMap onClose={onClose} />;
  if (overlay?.kind === "explore") return <Explore {...overlay} onClose={onClose} />;
  if (overlay?.kind === "review") return <AgentWorkspace {...overlay} onClose={onClose} />;
  if (overlay?.kind === "import") return <TripImport source={overlay.source} onClose={onClose} />;
  if (overlay?.kind === "locate") return <TOOLS.locate {...overlay} onClose={onClose} />;
  if (overlay?.kind === "fix") return <WaysToFix finding={overlay.finding} onClose={onClose} />;
  if (overlay?.kind === "order") return <SuggestOrder dayId={overlay.dayId} onClose={onClose} />;
  if (overlay?.kind === "rule")
    return <PlaceRuleEditor from={overlay.from} to={overlay.to} way={overlay.way} onClose={onClose} />;
  if (overlay && isTool(overlay)) {
    const Shown = TOOLS[overlay.kind];
    return <Shown onClose={onClose} />;
  }
  return overlay && <Editors editor={overlay} onClose={onClose} />;
}
