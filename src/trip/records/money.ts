import * as z from "zod";
import { PARTS } from "../limits.ts";
import { base, flag, id, instant, text } from "./fields.ts";
import { EXPENSE_CATEGORIES, PAYMENT_STATUSES } from "./kinds.ts";

/** An exact decimal, such as `39.99`. */
const decimal = z
  .string()
  .max(400)
  .regex(/^-?\d+(\.\d+)?$/);
const currency = z.string().regex(/^[A-Z]{3}$/);

const sharer = z.strictObject({
  name: z.string(),
  parts: z.number().min(PARTS.least).max(PARTS.most).optional(),
});
export type Sharer = z.infer<typeof sharer>;

/** Expenses are in the log, so `stopId` may dangle. */
export const expense = z.strictObject({
  ...base,
  stopId: id.optional(),
  stopLabel: text,
  title: z.string(),
  amount: decimal,
  currency: text,
  /** What one unit of `currency` was worth in `rateCurrency` when the expense was entered. */
  rate: decimal.optional(),
  rateCurrency: currency.optional(),
  category: z.enum(EXPENSE_CATEGORIES).optional(),
  status: z.enum(PAYMENT_STATUSES),
  at: instant.optional(),
  paidBy: text,
  /** Who shares the expense, in proportion to their `parts`, which default to 1. */
  sharedBy: z.array(sharer).optional(),
  /** True if `paidBy` is paying `sharedBy` back. A repayment is not a cost of the trip. */
  repayment: flag,
  notes: text,
});
export type Expense = z.infer<typeof expense>;

/** The currency of a trip's totals, and the most to spend. A trip has at most one. */
export const budget = z.strictObject({ ...base, currency, amount: decimal.optional() });
export type Budget = z.infer<typeof budget>;
