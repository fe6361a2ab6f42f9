// Diffs a recommendation packet against its existing page, and applies a selection of those changes.
import type { Action, Change, Difference } from "../review/change.ts";
import { derivedId } from "../trip/ids.ts";
import { equal } from "../trip/json.ts";
import { type Message, message, type Param } from "../trip/message.ts";
import { itemsOf, type Recommendation, type Recommendations, type Section } from "./recommendations.ts";

const PAGE = "page";
const FIELDS = ["why", "tradeoff", "lens", "address", "lat", "lng", "evidence", "uncertainties"] as const;

/** Items by change id. An item is identified by its name and, if that repeats, its occurrence. */
function keyed(page: Recommendations): Map<string, Recommendation> {
  const occurrences = new Map<string, number>();
  const entries = itemsOf(page).map((item) => {
    occurrences.set(item.name, (occurrences.get(item.name) ?? 0) + 1);
    return [`item-${derivedId(item.name, occurrences.get(item.name)).slice(0, 8).toLowerCase()}`, item] as const;
  });
  return new Map(entries);
}

function changeOf(id: string, action: Action, summary: Message, differences: Difference[], content: unknown): Change {
  const deletes = action === "delete";
  return {
    ...{ id, action, summary, differences, operations: [], impact: [], needs: [] },
    subject: { table: id === PAGE ? "info" : "places", id },
    flags: deletes ? ["deletes"] : [],
    selected: !deletes,
    seen: derivedId(action, content),
  };
}

function differencesOf(before: Record<string, Param | undefined>, after: typeof before): Difference[] {
  return Object.keys(after)
    .filter((name) => !equal(before[name], after[name]))
    .map((name) => ({ field: message(`recommending.field.${name}`), before: before[name], after: after[name] }));
}

function shown(item: Recommendation | undefined): Record<string, Param | undefined> {
  const evidence = item?.evidence?.map(({ label, url, kind }) => [label, url, message(`recommending.${kind}`)]);
  return Object.fromEntries(FIELDS.map((field) => [field, field === "evidence" ? evidence : item?.[field]]));
}

/** The page's own text, and the order of the items that both pages have. */
function outline(page: Recommendations, other: Recommendations): Record<string, Param | undefined> {
  const shared = new Set(itemsOf(other).map(({ name }) => name));
  const namesIn = ({ items }: Section): string[] => items.map(({ name }) => name).filter((name) => shared.has(name));
  return {
    title: page.title,
    intro: page.intro,
    sections: page.sections.map(({ title, note }) => (note ? `${title} (${note})` : title)),
    order: page.sections.flatMap((section) =>
      namesIn(section).length > 0 ? `${section.title}: ${namesIn(section).join(" · ")}` : [],
    ),
  };
}

/** A new page is one change. Otherwise each item is one, and the page's own words and order are one. */
export function pageChanges(old: Recommendations | undefined, page: Recommendations): Change[] {
  if (!old) {
    const summary = message("change.new-page", { label: page.title, count: itemsOf(page).length });
    return [changeOf(PAGE, "add", summary, [], page)];
  }
  const before = keyed(old);
  const after = keyed(page);
  const whole = differencesOf(outline(old, page), outline(page, old));
  const items = [...new Map([...after, ...before])].flatMap(([id, { name: label }]) => {
    const was = before.get(id);
    const now = after.get(id);
    const differences = now ? differencesOf(shown(was), shown(now)) : [];
    if (was && now && differences.length === 0) return [];
    const action = was ? (now ? "update" : "delete") : "add";
    return changeOf(id, action, message(`change.${action}-item`, { label }), differences, [was, now]);
  });
  return [...(whole.length > 0 ? [changeOf(PAGE, "update", message("change.page"), whole, whole)] : []), ...items];
}

export function withPageChanges(
  old: Recommendations | undefined,
  page: Recommendations,
  selected: ReadonlySet<string>,
): Recommendations {
  if (!old) return page;
  const before = keyed(old);
  const after = keyed(page);
  const ids = new Map([...before, ...after].map(([id, item]) => [item, id]));
  const idOf = (item: Recommendation): string => ids.get(item) ?? "";
  const [frame, other] = selected.has(PAGE) ? [page, old] : [old, page];
  const sections = frame.sections.map((section) => ({ ...section, items: [...section.items] }));
  const framed = new Set(itemsOf(frame).map(idOf));
  const chosen = (item: Recommendation): Recommendation[] => {
    const id = idOf(item);
    const one = (selected.has(id) ? after : before).get(id);
    return one ? [one] : [];
  };
  // Insert items that only the other page has into the section with the same title, after their predecessors.
  for (const { items, ...heading } of other.sections) {
    for (const [i, item] of items.entries()) {
      if (framed.has(idOf(item)) || chosen(item).length === 0) continue;
      const section = sections.find(({ title }) => title === heading.title) ?? { ...heading, items: [] };
      if (!sections.includes(section)) sections.push(section);
      const earlier = new Set(items.slice(0, i).map(idOf));
      section.items.splice(section.items.findLastIndex((one) => earlier.has(idOf(one))) + 1, 0, item);
    }
  }
  return { ...frame, sections: sections.map((section) => ({ ...section, items: section.items.flatMap(chosen) })) };
}
