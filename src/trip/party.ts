// Who goes on a trip: a number of adults and each child's age.

export const PARTY_LIMITS = { adults: 999, children: 99, age: 17 } as const;

function wholeNumbers(text: string): number[] | undefined {
  const parts = text
    .normalize("NFKC")
    .split(/[\s,;、&和歲]|\band\b/)
    .filter(Boolean);
  return parts.length > 0 && parts.every((part) => /^\d+$/.test(part)) ? parts.map(Number) : undefined;
}

export function parseAdults(text: string): number | undefined {
  const [count, ...rest] = wholeNumbers(text) ?? [];
  return count !== undefined && count <= PARTY_LIMITS.adults && rest.length === 0 ? count : undefined;
}

/** Reads `4, 9`, `4 and 9` or `4歲、9歲`. */
export function parseChildAges(text: string): number[] | undefined {
  const ages = wholeNumbers(text);
  return ages?.every((age) => age <= PARTY_LIMITS.age) && ages.length <= PARTY_LIMITS.children ? ages : undefined;
}
