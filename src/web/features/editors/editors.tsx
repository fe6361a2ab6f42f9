import { type ReactNode, useState } from "react";
import { stayOn } from "../../../trip/stays.ts";
import type { Editor } from "../../data/overlay.ts";
import { usePlan } from "../../data/sync/session-context.ts";
import { ArrangeDay } from "./arrange-day.tsx";
import { BookingEditor } from "./booking-editor.tsx";
import { DatesEditor } from "./dates-editor.tsx";
import { InsertDay, RemoveDay } from "./day-dialogs.tsx";
import { DayEditor } from "./day-editor.tsx";
import { FlightEditor } from "./flight-editor.tsx";
import { LegEditor } from "./leg-editor.tsx";
import { MoveDialog } from "./move-dialog.tsx";
import { NoteEditor } from "./note-editor.tsx";
import { PhaseEditor } from "./phase-editor.tsx";
import { InsertDialog } from "./place/insert-dialog.tsx";
import { PlaceEditor } from "./place/place-editor.tsx";
import { StayEditor } from "./stay-editor.tsx";
import { StopEditor } from "./stop-editor.tsx";
import { TripEditor } from "./trip-editor.tsx";
import { ZoneEditor } from "./zone-editor.tsx";

export function Editors({ editor, onClose }: { editor: Editor; onClose(): void }): ReactNode {
  const plan = usePlan();
  // Decided once, so that the editor is not swapped for another when the plan changes under it.
  const [opened, setOpened] = useState({ editor, plan });
  if (opened.editor !== editor) setOpened({ editor, plan });
  if (editor.kind === "stop" && !editor.isAlone && !editor.isNew) {
    const { id, dayId = "" } = editor.stop;
    const day = opened.plan.days.get(dayId);
    const spansStay = day && stayOn(opened.plan, day.date)?.spanStops.some((stop) => stop.id === id);
    if (spansStay) return <StayEditor day={day} onClose={onClose} />;
  }
  switch (editor.kind) {
    case "stop":
      return <StopEditor seen={editor.stop} isNew={editor.isNew} index={editor.index} onClose={onClose} />;
    case "place":
      return <PlaceEditor seen={editor.place} isNew={editor.isNew} dayId={editor.dayId} onClose={onClose} />;
    case "insert":
      return <InsertDialog place={editor.place} dayId={editor.dayId} onClose={onClose} />;
    case "move":
      return <MoveDialog stop={editor.stop} onClose={onClose} />;
    case "day":
      return <DayEditor seen={editor.day} onClose={onClose} />;
    case "leg":
      return <LegEditor fromId={editor.fromId} toId={editor.toId} onClose={onClose} />;
    case "note":
      return <NoteEditor seen={editor.note} isNew={editor.isNew} onClose={onClose} />;
    case "stay":
      return <StayEditor day={editor.day} onClose={onClose} />;
    case "flight":
      return <FlightEditor day={editor.day} onClose={onClose} />;
    case "booking":
      return <BookingEditor seen={editor.booking} isNew={editor.isNew} onClose={onClose} />;
    case "trip":
      return <TripEditor onClose={onClose} />;
    case "zone":
      return <ZoneEditor onClose={onClose} />;
    case "phase":
      return <PhaseEditor seen={editor.phase} isNew={editor.isNew} dayId={editor.dayId} onClose={onClose} />;
    case "arrange-day":
      return <ArrangeDay seen={editor.day} onClose={onClose} />;
    case "insert-day":
      return <InsertDay index={editor.index} onClose={onClose} />;
    case "remove-day":
      return <RemoveDay day={editor.day} onClose={onClose} />;
    case "dates":
      return <DatesEditor onClose={onClose} />;
    default:
      return undefined;
  }
}
