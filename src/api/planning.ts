// HTTP schemas for planning the days.
import * as z from "zod";
import { LEFT_OUT_REASONS, MEAL_TIMES, PACES } from "../schedule/optimise/plan/options.ts";
import { ROUTE_MODES } from "../schedule/timing/routed.ts";
import { date } from "../trip/records/fields.ts";
import { reviewReply } from "./wire.ts";

export const daysRequest = z.strictObject({
  from: date.optional(),
  to: date.optional(),
  pace: z.enum(PACES).optional().describe("Without it, the pace that the profile and the children's ages suggest"),
  meals: z.enum(MEAL_TIMES).optional().describe("Without it, what the profile asks for, else the local habit"),
  freedStopIds: z.array(z.string()).max(3_000).optional().describe("Planned stops that may be planned again"),
  seed: z.int32().min(0).optional().describe("Each number gives another plan"),
});

const leftOut = z.object({
  name: z.string(),
  placeId: z.string().optional(),
  stopId: z.string().optional(),
  priority: z.enum(["must", "wish", "maybe"]),
  reason: z.enum(LEFT_OUT_REASONS),
});
export const daysReply = z.intersection(reviewReply, z.object({ leftOut: z.array(leftOut), pace: z.enum(PACES) }));

export const travelTableReply = z.object({
  routed: z
    .object({
      mode: z.enum(ROUTE_MODES),
      placeIds: z.array(z.string()),
      minutes: z.array(z.array(z.number().nullable())).describe("A row for each start. Null if there is no route."),
    })
    .nullable()
    .describe("None if the router is off, fails or is at its limit"),
});
