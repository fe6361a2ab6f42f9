/** A fast xorshift generator. The same seed gives the same numbers, so a search can be repeated. */
export class Random {
  #state: number;

  constructor(seed = 0) {
    this.#state = 0x2545f491 ^ Math.imul(seed, 0x9e3779b1) || 1;
  }

  /** Thirty random bits. */
  bits(): number {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    this.#state = state ^ (state << 5);
    return this.#state >>> 2;
  }

  /** At least 0, and less than 1. */
  fraction(): number {
    return this.bits() / 0x40000000;
  }

  /** A whole number from 0, less than `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
