import { type ReactNode, useEffect, useRef, useState } from "react";
import { parseCoordinates } from "../../../trip/text/coordinates.ts";
import type { Leg } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { TextArea } from "../../ui/fields/field.tsx";
import styles from "../../ui/forms/forms.module.css";

type RouteValues = Pick<Leg, "route">;

function read(text: string): { route: NonNullable<RouteValues["route"]>; badLine?: number } {
  const route: NonNullable<RouteValues["route"]> = [];
  for (const [i, line] of text.split("\n").entries()) {
    const point = parseCoordinates(line);
    if (point) route.push([point.latitude, point.longitude]);
    else if (line.trim() !== "") return { route, badLine: i + 1 };
  }
  return { route };
}

/** The coordinates of a route's line on the map, one pair per line. */
export function RouteField({ value, set }: { value: RouteValues; set(values: RouteValues): void }): ReactNode {
  const { t } = useWords();
  const input = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<{ text: string; badLine?: number }>();
  const problem = typed?.badLine && t("route.bad-line", { line: typed.badLine });
  useEffect(() => input.current?.setCustomValidity(problem || ""), [problem]);
  return (
    <TextArea
      ref={input}
      className={styles.route}
      spellCheck={false}
      label={t("route.label")}
      hint={problem || t("route.hint")}
      value={typed?.text ?? (value.route ?? []).map((point) => point.join(", ")).join("\n")}
      onChange={(text) => {
        const { route, badLine } = read(text);
        setTyped({ text, badLine });
        if (!badLine) set({ route });
      }}
    />
  );
}
