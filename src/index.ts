// The library. All that is exported here is a lasting promise.
export type { Finding } from "./schedule/findings/finding.ts";
export { findingsOf } from "./schedule/findings/findings.ts";
export { scheduleOf } from "./schedule/schedule.ts";
export type { DaySchedule, TimedStop } from "./schedule/timing.ts";
export { type Message, type Problem, Refusal } from "./trip/message.ts";
export type { Day, Place, Plan, Stop, Trip } from "./trip/trip.ts";
