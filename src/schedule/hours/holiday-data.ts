// The web app's build replaces this module with web/data/holiday-data.ts, which fetches the same text later.
import json from "virtual:holidays";

export function holidayData(): string | undefined {
  return json;
}
