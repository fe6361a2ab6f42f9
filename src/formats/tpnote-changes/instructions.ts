import * as z from "zod";
import { timestampText } from "../json/conform.ts";
import { ENTITIES, ENTITY_NAMES, type EntityField, type EntityName } from "./entities.ts";

const code = (word: string): string => `\`${word}\``;

/** The ids in capitals stand for UUIDs copied from the export. */
const EXAMPLE = [
  {
    entity: "place",
    entityRef: "market",
    action: "create",
    values: { name: "Mercado do Bolhão", address: "Rua Formosa 322, Porto", category: "Food" },
  },
  {
    entity: "stop",
    entityRef: "breakfast",
    action: "create",
    values: {
      name: "Breakfast at the market",
      dayID: "DAY_ID",
      placeRef: "market",
      startTime: "2027-05-14T08:30:00+01:00",
      endTime: "2027-05-14T09:15:00+01:00",
      category: "Food",
    },
    reason: "It is on the way to the first stop",
  },
  {
    entity: "leg",
    entityRef: "from-breakfast",
    action: "create",
    values: { fromStopRef: "breakfast", toStopID: "ITEM_ID", transportMode: "Walking" },
  },
  {
    entity: "stop",
    entityID: "ITEM_ID",
    action: "update",
    field: "details",
    value: "Tickets are sold at the side door.",
  },
];

function kindOf({ schema }: EntityField): string {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (inner instanceof z.ZodEnum) return ` (${inner.options.join(" | ")})`;
  if (inner instanceof z.ZodBoolean) return " (true | false)";
  if (inner instanceof z.ZodNumber) return inner.isInt ? " (whole number)" : " (number)";
  return inner === timestampText ? " (timestamp)" : "";
}

function describe(name: EntityName): string {
  const { actions, fields, links, required } = ENTITIES[name];
  const star = (key: string): string => (required.includes(key) ? "*" : "");
  const listed = Object.entries(fields).map(([key, field]) => code(key) + star(key) + kindOf(field));
  const linked = Object.keys(links).map((key) => `${code(`${key}ID`)} or ${code(`${key}Ref`)}${star(key)}`);
  const lines = [`- **${name}**: ${actions.join(", ")}`, `  - Fields: ${listed.join(", ")}`];
  return [...lines, ...(linked.length > 0 ? [`  - Links, on create: ${linked.join("; ")}`] : [])].join("\n");
}

/** What an assistant needs, beside an exported `.tpnote` file, to write a change set for it. English Markdown. */
export function changeSetInstructions(): string {
  return `# How to propose changes to this trip

The attached \`.tpnote\` file is my trip, as JSON. Do not edit it or send it back. Answer with a change set: one JSON
object, as a file ending in \`.tpnotechanges\` or else in a single code block. I review each change before it is applied.

\`\`\`json
{
  "version": 2,
  "planID": "PLAN_ID",
  "summary": "Start Friday with breakfast",
  "changes": [
${EXAMPLE.map((change) => `    ${JSON.stringify(change)}`).join(",\n")}
  ]
}
\`\`\`

\`PLAN_ID\` is the file's \`plan.id\`. Copy it, and every other id, from the file exactly; never make one up. The file's
\`items\` are the entity \`stop\`, and a booking's \`startsAt\` and \`endsAt\` are \`startTime\` and \`endTime\` here.

## Actions

Every change has an \`entity\` and an \`action\`, and should have a short \`reason\`. No other keys are allowed than these.

| Action | Keys | Does |
|---|---|---|
| \`create\` | \`entityRef\`, \`values\` | Adds a record. \`entityRef\` is a short name of your own, used once. \`values\` holds fields and links. |
| \`update\` | \`entityID\`, \`field\`, \`value\` | Sets one field. Write \`value\` as a string, and one change for each field. |
| \`move\` | \`entityID\`, \`destinationDayID\` or \`destinationDayRef\` | Moves it to that day at the same clock time. A stop without a destination becomes unscheduled; a note must have one. |
| \`reorder\` | \`entityID\`, \`values\` with \`orderRank\` | Sets its place in the day. Choose a number between those of its new neighbours. |
| \`link\` | \`entityID\`, \`values\` with \`placeID\` or \`placeRef\` | Gives a stop its place. |
| \`delete\` | \`entityID\` | Removes it. A day takes its stops and notes along; a stop takes its bookings, reminders and legs. |

A key ending in \`ID\` takes an id from the file. One ending in \`Ref\` takes the \`entityRef\` of a record that this set creates.

## Entities

A star marks what \`create\` must give.

${ENTITY_NAMES.map(describe).join("\n")}

## Times

- Write timestamps in ISO 8601 with an offset. Those in the file are in UTC: convert them to the day's \`timeZoneIdentifier\`
  (an IANA name) before you reason about them.
- A day's \`date\` is read in that day's zone, so write its local noon. A new date takes the day's stops along at their
  clock times. A new zone keeps their instants.
- \`startTime\` and \`endTime\` are independent: to shift a stop, update both. The end may not be before the start.
- A created or moved stop takes its place in the day by start time. A new time alone does not change the order: \`reorder\` does.
- A stop created without a day is unscheduled. An empty \`value\` clears a booking's time.

## Rules

- A leg joins two stops of one day, at most once, and has only a mode: no duration, distance or route.
- Leave booked stops as they are, and delete nothing, unless I asked. When in doubt, make a stop unscheduled.
- Confirmation numbers, contacts, booking notes, the text of details and expenses are left out of the file, so an empty one may
  have a value. Text such as \`[•••3fa91c]\` is a mask over one of them: copy it unchanged, and it is put back.
- Do not invent confirmation numbers, coordinates, provider ids, phone numbers or links. Leave out what you do not know.
- Give an in-person stop a place with an address, reusing the places in the file, and leave time to travel between stops.
- One mistake refuses the whole set. If I paste a list of problems, fix them all and send the whole set again.
`;
}
