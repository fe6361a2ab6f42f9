import { expect, test } from "vitest";
import { edited, tripOf } from "../../../test/plans.ts";
import { addOpenQuestion, openQuestionsOf, resolveOpenQuestion } from "./open-questions.ts";

test("resolving takes only that doubt, though another reads alike, and the last leaves no empty list", () => {
  const trip = tripOf([[]], { days: [{ uncertainties: ["Ferry", " ", "Rain", "Ferry"] }] });
  const raised = edited(trip, addOpenQuestion(trip.plan, undefined, "Visa"));
  const doubts = openQuestionsOf(raised.plan);
  expect(doubts.map(({ text }) => text)).toEqual(["Visa", "Ferry", "Rain", "Ferry"]);
  const resolved = edited(raised, resolveOpenQuestion(raised.plan, doubts[3]));
  expect(resolved.plan.days.get("d1").uncertainties).toEqual(["Ferry", " ", "Rain"]);
  expect(edited(raised, resolveOpenQuestion(raised.plan, doubts[0]))).toEqual(trip);
});
