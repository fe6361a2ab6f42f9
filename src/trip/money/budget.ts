import { create, save } from "../edits/basic.ts";
import type { Operation } from "../operations/operation.ts";
import type { Budget } from "../records/money.ts";

/** Someone else may have started the budget meanwhile, as a first expense does. Then this fills it in, or clashes. */
export function saveBudget(seen: Budget | undefined, revised: Budget): Operation[] {
  if (seen) return save("budget", seen, revised);
  const { id, ...values } = revised;
  return [create("budget", revised), { op: "set", table: "budget", id, values, was: { ...values, amount: null } }];
}
