import { departureOf, startOf, type Tour, type Visit } from "./tour.ts";

/** A mutable tour with prefix sums, so that most moves can be rejected in constant time. */
export class MutableTour {
  /** The cost of a minute of lateness, and how much worse a move may make the tour. */
  price = 1;
  slack = 0;
  readonly #tour: Tour;
  readonly #size: number;
  /** Finite, so that sums can be subtracted. */
  readonly #cost: Float64Array;
  /** By position, from the start at 0 to the return at `size`. */
  readonly stops: Int32Array;
  readonly #trial: Int32Array;
  readonly #ends: Float64Array;
  readonly #late: Float64Array;
  readonly #forward: Float64Array;
  readonly #backward: Float64Array;

  constructor(tour: Tour, cost: Float64Array, order: readonly number[]) {
    const size = tour.visits.length;
    this.#tour = tour;
    this.#size = size;
    this.#cost = cost;
    this.stops = Int32Array.from([0, ...order, 0]);
    this.#trial = this.stops.slice();
    this.#ends = new Float64Array(size + 1).fill(departureOf(tour));
    this.#late = new Float64Array(size + 1);
    this.#forward = new Float64Array(size + 1);
    this.#backward = new Float64Array(size + 1);
    this.#sumFrom(1);
  }

  get cost(): number {
    return this.#forward[this.#size] as number;
  }

  get late(): number {
    return this.#late[this.#size] as number;
  }

  /** The cost from the stop at one position to the stop at another. */
  #edge(from: number, to: number): number {
    return this.#cost[(this.stops[from] as number) * this.#size + (this.stops[to] as number)] as number;
  }

  #sumFrom(first: number): void {
    const { visits, time } = this.#tour;
    for (let at = first; at <= this.#size; at++) {
      const to = this.stops[at] as number;
      const visit = visits[to] as Visit;
      const end = this.#ends[at - 1] as number;
      const arrival = end + (time[(this.stops[at - 1] as number) * this.#size + to] as number);
      const start = startOf(visit, arrival);
      this.#ends[at] = Math.max(end, start + visit.duration);
      this.#late[at] = (this.#late[at - 1] as number) + Math.max(0, arrival - start);
      this.#forward[at] = (this.#forward[at - 1] as number) + this.#edge(at - 1, at);
      this.#backward[at] = (this.#backward[at - 1] as number) + this.#edge(at, at - 1);
    }
  }

  /** Adopts the trial's positions from `first` to `last`, unless the tour would then be later than `mostLate`. */
  #adopt(first: number, last: number, mostLate: number): boolean {
    const { visits, time } = this.#tour;
    let from = this.stops[first - 1] as number;
    let end = this.#ends[first - 1] as number;
    let late = this.#late[first - 1] as number;
    for (let at = first; at <= this.#size && late <= mostLate; at++) {
      const to = (at <= last ? this.#trial[at] : this.stops[at]) as number;
      const visit = visits[to] as Visit;
      const arrival = end + (time[from * this.#size + to] as number);
      const start = startOf(visit, arrival);
      late += Math.max(0, arrival - start);
      end = Math.max(end, start + visit.duration);
      from = to;
      if (at > last && end === this.#ends[at]) {
        late += this.late - (this.#late[at] as number);
        break;
      }
    }
    if (late > mostLate) return false;
    for (let at = first; at <= last; at++) this.stops[at] = this.#trial[at] as number;
    this.#sumFrom(first);
    return true;
  }

  /** The extra cost of travelling positions `a` to `b` in reverse. */
  #reversalCost(a: number, b: number): number {
    const forward = this.#forward;
    const backward = this.#backward;
    return (backward[b] as number) - (backward[a] as number) - (forward[b] as number) + (forward[a] as number);
  }

  /**
   * Exchanges the run from `a` to before `m` with the run from `m` to `b`, reversing either, if that is within the
   * slack. Moving a stop and reversing a stretch are both cases of it.
   */
  exchange(a: number, m: number, b: number, turnFirst: boolean, turnSecond: boolean): boolean {
    const removed = this.#edge(a - 1, a) + this.#edge(m - 1, m) + this.#edge(b, b + 1);
    const joins =
      this.#edge(a - 1, turnSecond ? b : m) +
      this.#edge(turnSecond ? m : b, turnFirst ? m - 1 : a) +
      this.#edge(turnFirst ? a : m - 1, b + 1);
    const turns = (turnFirst ? this.#reversalCost(a, m - 1) : 0) + (turnSecond ? this.#reversalCost(m, b) : 0);
    const mostLate = this.late + (this.slack + removed - joins - turns) / this.price;
    if (mostLate < 0) return false;
    let at = a;
    for (let i = m; i <= b; i++) this.#trial[at++] = this.stops[turnSecond ? m + b - i : i] as number;
    for (let i = a; i < m; i++) this.#trial[at++] = this.stops[turnFirst ? a + m - 1 - i : i] as number;
    return this.#adopt(a, b, mostLate);
  }
}
