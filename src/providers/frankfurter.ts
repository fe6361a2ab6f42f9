// Frankfurter gathers central banks' daily exchange rates: https://frankfurter.dev

import * as z from "zod";
import { date } from "../trip/records/fields.ts";
import type { Credit } from "./service-client.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";

const rate = z.object({ date, base: z.string(), quote: z.string(), rate: z.number().positive() });
/** One `base` buys `rate` of `quote`. `date` is when that was published, which may be before the date asked about. */
export type Rate = z.infer<typeof rate>;

export interface ExchangeRates {
  credit: Credit;
  /** The available rates on `date`, or the latest. Throws an `unavailable` refusal on failure. */
  rates(base: string, quotes: readonly string[], date?: string): Promise<Rate[]>;
}

function ratesOf(json: unknown, status: number): Rate[] | undefined {
  // No data for the date, or an unknown currency.
  if (status >= 400) return z.object({ message: z.string() }).safeParse(json).success ? [] : undefined;
  return z.array(rate).safeParse(json).data;
}

export function frankfurter(address: string, options?: ProviderOptions): ExchangeRates {
  const defaults = { perSecond: 2, cacheMs: 6 * 3600_000, answerStatuses: [404, 422] };
  const client = new ServiceClient("Frankfurter", ratesOf, { ...defaults, ...options });
  return {
    credit: options?.credit ?? { label: "Frankfurter", url: "https://frankfurter.dev/" },
    async rates(base, quotes, date): Promise<Rate[]> {
      const query = new URLSearchParams({ base, quotes: [...new Set(quotes)].sort().join(), ...(date && { date }) });
      const rates = await client.get(`${address}/v2/rates?${query}`);
      return rates.filter((one) => one.base === base && quotes.includes(one.quote));
    },
  };
}
