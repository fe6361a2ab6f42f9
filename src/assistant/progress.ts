// What the assistant is doing, in a traveller's words.
import { type Message, message } from "../trip/message.ts";

const BY_TOOL = new Map([
  ["read_days", "progress.reading-days"],
  ["search_places", "progress.saved-places"],
  ["search_map", "progress.searching-map"],
  ["read_place", "progress.place"],
  ["travel_time", "progress.travel"],
  ["where_it_fits", "progress.fitting"],
  ["best_order", "progress.ordering"],
  ["plan_days", "progress.planning-days"],
  ["suggest_fixes", "progress.fixes"],
  ["describe_fields", "progress.drafting"],
  ["check_proposal", "progress.drafting"],
  ["file_proposal", "progress.drafting"],
]);

export function progressOf(tool: string): Message {
  return message(BY_TOOL.get(tool) ?? "progress.reading-trip");
}
