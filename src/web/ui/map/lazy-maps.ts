import { deferred } from "../deferred.tsx";

export const DayMap = deferred(async () => (await import("./day-map.tsx")).DayMap);
export const DaysMap = deferred(async () => (await import("./days-map.tsx")).DaysMap);
export const PinMap = deferred(async () => (await import("./pin-map.tsx")).PinMap);
export const TripMap = deferred(async () => (await import("./trip-map.tsx")).TripMap);
