import type { CSSProperties, ReactNode } from "react";
import styles from "./day-mark.module.css";

/** Each is readable under `--on-accent`. Neighbours differ the most, since consecutive days are compared. */
const COLORS = [
  "light-dark(#1d5fb8, #8fbcf7)",
  "light-dark(#b4480f, #f5a877)",
  "light-dark(#0b6e63, #74d3c3)",
  "light-dark(#9c2777, #f0a0d6)",
  "light-dark(#6b6400, #d8cf6a)",
  "light-dark(#5b3cb5, #bca9f7)",
  "light-dark(#b01f35, #f79aa5)",
  "light-dark(#3c5563, #b1c6d1)",
];

/** The CSS colour of the day with this number. Colours repeat, so the number is always shown with it. */
export const dayColor = (number: number): string => COLORS.at((number - 1) % COLORS.length) ?? "";

/** Makes a day's colour the accent of an element. */
export const dayAccent = (number: number): CSSProperties => ({ "--accent": dayColor(number) }) as CSSProperties;

/** A day's number on its colour: the same on the map, in its legend and in a list beside it. */
export function DayMark({ number }: { number: number }): ReactNode {
  return (
    <span className={styles.mark} style={dayAccent(number)} aria-hidden="true">
      {number}
    </span>
  );
}
