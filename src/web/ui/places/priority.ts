import type { Words } from "../../../messages/words.ts";
import type { Place } from "../../../trip/trip.ts";
import type { Option } from "../fields/field.tsx";

const PRIORITIES = ["must", "wish", "maybe"] as const;
type Priority = (typeof PRIORITIES)[number];

interface PriorityControl {
  value: Priority;
  options: Option<Priority>[];
  onChange(value: Priority): void;
}

/** The props of a control that sets a place's priority. A wish is stored as no priority. */
export function priorityControl(
  { t }: Words,
  { priority }: Place,
  set: (values: Pick<Place, "priority">) => void,
): PriorityControl {
  return {
    value: priority ?? "wish",
    options: PRIORITIES.map((value) => ({ value, label: t(`priority.${value}`) })),
    onChange: (value) => set({ priority: value === "wish" ? undefined : value }),
  };
}
