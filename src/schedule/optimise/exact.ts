// Dynamic programming over the sets of visits made. For each set and last visit it keeps every partial tour that no other
// beats in both cost and time, since with time windows the cheapest may be the one that arrives too late.
import { pushTo } from "../../trip/groups.ts";
import { departureOf, type Solution, startOf, TOLERANCE, type Tour, type Visit } from "./tour.ts";

/** Time and memory double with each extra visit. */
export const MAX_EXACT_VISITS = 16;

const bitOf = (visit: number): number => 1 << (visit - 1);

interface Label {
  last: number;
  /** The last visit that has a place. */
  anchor: number;
  cost: number;
  end: number;
  parent?: Label;
}

/** Adds a label to a cell's Pareto front, unless an existing label dominates it. */
function withLabel(labels: Label[] | undefined, label: Label): Label[] {
  if (!labels) return [label];
  const beats = (a: Label, b: Label): boolean => a.anchor === b.anchor && a.cost <= b.cost && a.end <= b.end;
  if (labels.some((other) => beats(other, label))) return labels;
  return [...labels.filter((other) => !beats(label, other)), label];
}

/** At `[set * size + last]`, the least that the rest of the tour could cost if there were no windows. */
function leastRemaining({ visits: { length: size }, cost }: Tour): Float64Array {
  const all = 2 ** (size - 1) - 1;
  const least = new Float64Array((all + 1) * size).fill(Infinity);
  for (let last = 0; last < size; last++) least[all * size + last] = cost[last * size] as number;
  for (let set = all - 1; set > 0; set--) {
    for (let to = 1; to < size; to++) {
      if (set & bitOf(to)) continue;
      const after = least[(set | bitOf(to)) * size + to] as number;
      for (let last = 1; last < size; last++) {
        const total = (cost[last * size + to] as number) + after;
        if (total < (least[set * size + last] as number)) least[set * size + last] = total;
      }
    }
  }
  return least;
}

/**
 * The best tour that costs less than `bound`, or `null` if there is none. Ties go to the tour that ends first. Returns
 * `undefined` if `isOver` reports that time has run out.
 */
export function searchExactly(tour: Tour, bound: number, isOver: () => boolean): Solution | null | undefined {
  const { visits, time, cost, lateCost, nowhere, follows } = tour;
  const size = visits.length;
  const all = 2 ** (size - 1) - 1;
  const remaining = leastRemaining(tour);
  const closes = visits.map(({ windows }) => (lateCost === Infinity ? (windows.at(-1)?.[1] ?? Infinity) : Infinity));

  /** The label one visit further, if it can still lead to a tour under the bound. */
  const extend = (label: Label, to: number, rest: number, firstClosing: number): Label | undefined => {
    const way = label.last * size + to;
    let total = label.cost + (cost[way] as number);
    if (total + rest >= bound - TOLERANCE) return undefined;
    const visit = visits[to] as Visit;
    const anchor = nowhere?.is[to] ? label.anchor : to;
    let arrival = label.end + (time[way] as number);
    if (nowhere && anchor === to && label.anchor !== label.last) {
      total += nowhere.bridge[label.anchor * size + to] as number;
      arrival += nowhere.bridgeTime[label.anchor * size + to] as number;
    }
    const start = startOf(visit, arrival);
    const end = Math.max(label.end, start + visit.duration);
    if (start < arrival) total += (arrival - start) * lateCost;
    const isHopeless = total + rest >= bound - TOLERANCE || end > firstClosing + TOLERANCE;
    return isHopeless ? undefined : { last: to, anchor, cost: total, end, parent: label };
  };

  /** By the set of visits made, then by the last of them. */
  let layer = new Map<number, Label[][]>([[0, [[{ last: 0, anchor: 0, cost: 0, end: departureOf(tour) }]]]]);
  for (let made = 0; made < size - 1; made++) {
    const next = new Map<number, Label[][]>();
    for (const [set, cells] of layer) {
      if (isOver()) return undefined;
      const labels = cells.flat();
      const left: number[] = [];
      for (let to = 1; to < size; to++) if (!(set & bitOf(to))) left.push(to);
      for (const to of left) {
        if (follows?.[to]?.some((earlier) => !(set & bitOf(earlier)))) continue;
        const larger = set | bitOf(to);
        const rest = remaining[larger * size + to] as number;
        let firstClosing = Infinity;
        for (const other of left) if (other !== to) firstClosing = Math.min(firstClosing, closes[other] as number);
        let cell: Label[] | undefined;
        for (const label of labels) {
          const further = extend(label, to, rest, firstClosing);
          if (further) cell = withLabel(cell, further);
        }
        if (cell) pushTo(next, larger, cell);
      }
    }
    layer = next;
  }

  const whole = (layer.get(all) ?? []).flat().flatMap((label) => extend(label, 0, 0, Infinity) ?? []);
  const [best] = whole.sort((a, b) => (Math.abs(a.cost - b.cost) > TOLERANCE ? a.cost - b.cost : a.end - b.end));
  if (!best) return null;
  const order: number[] = [];
  for (let label = best.parent; label?.parent; label = label.parent) order.unshift(label.last);
  return { order, cost: best.cost };
}
