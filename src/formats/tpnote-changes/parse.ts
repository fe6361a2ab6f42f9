// Parses a change set, and runs the checks that do not need its trip.
import * as z from "zod";
import { isUuid } from "../../trip/ids.ts";
import { isObject, type JsonObject, own } from "../../trip/json.ts";
import { type Message, message } from "../../trip/message.ts";
import type { Problems } from "../../trip/problems.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { conform, optionFor, quote, uuidText } from "../json/conform.ts";
import { zoneNamed } from "../tpnote/vocabulary.ts";
import {
  ACTIONS,
  type ChangeAction,
  ENTITIES,
  ENTITY_NAMES,
  type EntityField,
  type EntityName,
  type FieldValue,
  ORDER_RANK,
  VERSION_1_ACTIONS,
} from "./entities.ts";
import { closestOption } from "./suggest.ts";

/** A link to a record: the upper-case UUID of an existing one, or the `entityRef` of one that the set creates. */
export interface RecordPointer {
  entity: EntityName;
  uuid?: string;
  ref?: string;
  /** The key without its `ID` or `Ref` suffix. */
  name: string;
  path: string;
}

export interface ParsedChange {
  path: string;
  id?: string;
  reason?: string;
  entity: EntityName;
  action: ChangeAction;
  /** Absent for the plan, unless the change names it. */
  target?: RecordPointer;
  /** By TPNote's names. A booking's time is empty when it is cleared. */
  values: Record<string, FieldValue>;
  /** A move's destination is its `day`. */
  links: Record<string, RecordPointer>;
  /** The change is invalid. It is kept only so that references to and from it can still be checked. */
  faulty?: boolean;
}

export interface ChangeSet {
  planId: string;
  summary?: string;
  requests: ParsedChange[];
  /** The `entityRef`s of changes that could not be parsed. Using one is not reported as another error. */
  unreadRefs: Set<string>;
}

export const rootSchema = z.object({
  version: z.literal([1, 2]),
  planID: uuidText,
  summary: z.string().optional(),
  changes: z.array(z.unknown()),
});
const headSchema = z.object({ id: uuidText.optional(), reason: z.string().optional() });
const valuesSchema = z.record(z.string(), z.unknown());

const HEAD_KEYS = ["entity", "action", "entityID", "entityRef", "id", "reason"];
const ACTION_KEYS: Record<ChangeAction, string[]> = {
  create: ["values"],
  update: ["field", "value"],
  move: ["destinationDayID", "destinationDayRef"],
  reorder: ["values"],
  link: ["values"],
  delete: [],
};
/** Fields that agents try to `update`, and the action to use instead. */
const ACTION_FOR_FIELD: [RegExp, ChangeAction][] = [
  [/^(destination)?day(id|ref)?$/i, "move"],
  [/^place(id|ref)?$/i, "link"],
  [/^(orderRank|sortIndex)$/i, "reorder"],
];
const ROUTE_FACT = /duration|minutes|seconds|time|geometry|polyline|route|distance|meters|coordinates|path/i;

type Source = Record<string, unknown>;

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && !(typeof value === "string" && value.trim() === "");

/** `Did you mean …?`, or nothing. */
export function hint(word: string, options: readonly string[]): Message | string {
  const option = closestOption(word, options);
  return option === undefined ? "" : message("tpnote.hint", { option });
}

class Parser {
  readonly #problems: Problems;
  readonly #version: number;

  constructor(problems: Problems, version: number) {
    this.#problems = problems;
    this.#version = version;
  }

  request(change: unknown, path: string): ParsedChange | undefined {
    const problems = this.#problems;
    if (!isObject(change)) return void conform(headSchema, change, path, problems);
    const count = problems.count;
    const entity = this.#option(ENTITY_NAMES, change.entity, `${path}.entity`);
    const action = this.#option(ACTIONS, change.action, `${path}.action`);
    const head = conform(headSchema, change, path, problems);
    if (!entity || !action) return undefined;

    const { actions } = ENTITIES[entity];
    if (!actions.includes(action)) {
      return void problems.add(`${path}.action`, "tpnote.action", { entity, action, options: [...actions] });
    }
    if (this.#version === 1 && !VERSION_1_ACTIONS.includes(action)) {
      problems.add(`${path}.action`, "tpnote.version-1", { action });
    }
    const keys = [...HEAD_KEYS, ...ACTION_KEYS[action]];
    for (const [key, value] of Object.entries(change)) {
      const isEmpty = !isGiven(value) || (isObject(value) && !Object.values(value).some(isGiven));
      if (keys.includes(key) || isEmpty) continue;
      problems.add(pathOf(path, [key]), "tpnote.change-key", {
        key: quote(key),
        action,
        options: keys,
        hint: hint(key, keys),
      });
    }
    const request: ParsedChange = { path, ...head, entity, action, values: {}, links: {} };
    request.target = this.#target(change, request);
    if (action === "update") this.#update(change, request);
    else if (action === "move") this.#move(change, request);
    else if (action !== "delete") this.#values(change, request);
    return problems.count > count ? { ...request, faulty: true } : request;
  }

  #option<T extends string>(options: readonly T[], value: unknown, path: string): T | undefined {
    const option = typeof value === "string" ? optionFor(options, value) : undefined;
    if (option) return option;
    const params = { value: quote(value), options: [...options], hint: hint(quote(value), options) };
    return void this.#problems.add(path, isGiven(value) ? "tpnote.option" : "tpnote.option-missing", params);
  }

  #pointer(source: Source, path: string, name: string, entity: EntityName): RecordPointer | undefined {
    const id = own(source, `${name}ID`);
    const ref = own(source, `${name}Ref`);
    if (isGiven(id) && isGiven(ref))
      return void this.#problems.add(`${path}.${name}Ref`, "tpnote.id-and-ref", { name });
    if (isGiven(ref)) {
      const at = `${path}.${name}Ref`;
      return { entity, name, path: at, ref: conform(z.string(), ref, at, this.#problems).trim() };
    }
    if (!isGiven(id)) return undefined;
    const at = `${path}.${name}ID`;
    if (typeof id === "string" && isUuid(id.trim())) return { entity, name, path: at, uuid: id.trim().toUpperCase() };
    return void this.#problems.add(at, "tpnote.not-uuid", { value: quote(id), name });
  }

  #target(change: Source, { path, entity, action }: ParsedChange): RecordPointer | undefined {
    if (action === "create") {
      if (isGiven(change.entityID)) this.#problems.add(`${path}.entityID`, "tpnote.create-with-id");
      else if (!isGiven(change.entityRef)) this.#problems.add(`${path}.entityRef`, "tpnote.ref-missing");
      return this.#pointer({ entityRef: change.entityRef }, path, "entity", entity);
    }
    if (entity !== "plan" && !isGiven(change.entityID) && !isGiven(change.entityRef)) {
      this.#problems.add(`${path}.entityID`, "tpnote.id-missing", { entity });
    }
    return this.#pointer(change, path, "entity", entity);
  }

  #value(name: string, { schema }: EntityField, value: unknown, path: string): FieldValue {
    if (schema instanceof z.ZodEnum) return this.#option(schema.options as string[], value, path) ?? "";
    const read = conform(schema, value, path, this.#problems) ?? "";
    if (name !== "timeZoneIdentifier") return read;
    const zone = zoneNamed(String(read));
    if (!zone) this.#problems.add(path, "problem.zone", { value: quote(value) });
    return zone ?? "";
  }

  #update(change: Source, request: ParsedChange): void {
    const { path, entity } = request;
    const { fields, actions } = ENTITIES[entity];
    const word = quote(change.field);
    const other = ACTION_FOR_FIELD.find(([pattern]) => pattern.test(word))?.[1];
    if (other && actions.includes(other))
      this.#problems.add(`${path}.field`, "tpnote.other-action", { key: word, action: other });
    if (entity === "leg" && ROUTE_FACT.test(word))
      this.#problems.add(`${path}.field`, "tpnote.leg-route", { key: word });
    const name = this.#option(Object.keys(fields), change.field, `${path}.field`);
    const field = name && fields[name];
    if (!name || !field) return;
    if (change.value === undefined || change.value === null)
      this.#problems.add(`${path}.value`, "tpnote.value-missing");
    request.values[name] = this.#value(name, field, change.value, `${path}.value`);
  }

  #move(change: Source, request: ParsedChange): void {
    const count = this.#problems.count;
    const day = this.#pointer(change, request.path, "destinationDay", "day");
    if (day) request.links.day = day;
    else if (request.entity === "note" && this.#problems.count === count) {
      this.#problems.add(`${request.path}.destinationDayID`, "tpnote.note-destination");
    }
  }

  /** The `values` of a creation, a reordering or a link. */
  #values(change: Source, request: ParsedChange): void {
    const problems = this.#problems;
    const path = `${request.path}.values`;
    const { fields, links, required } = valuesFor(request);
    const source = conform(valuesSchema, change.values ?? {}, path, problems);
    const options = [...Object.keys(fields), ...Object.keys(links).flatMap((name) => [`${name}ID`, `${name}Ref`])];
    for (const [key, value] of Object.entries(source)) {
      const at = pathOf(path, [key]);
      const field = own(fields, key);
      if (!options.includes(key)) {
        const code = request.entity === "leg" && ROUTE_FACT.test(key) ? "tpnote.leg-route" : "tpnote.values-key";
        problems.add(at, code, { key: quote(key), options, hint: hint(key, options) });
      } else if (field && isGiven(value)) {
        request.values[key] = this.#value(key, field, value, at);
      }
    }
    for (const [name, entity] of Object.entries(links)) {
      const pointer = this.#pointer(source, path, name, entity);
      if (pointer) request.links[name] = pointer;
    }
    for (const name of required) {
      if (!links[name] && !isGiven(source[name])) problems.add(`${path}.${name}`, "tpnote.required", { name });
      if (links[name] && !isGiven(source[`${name}ID`]) && !isGiven(source[`${name}Ref`])) {
        problems.add(`${path}.${name}ID`, "tpnote.link-required", { name, entity: links[name] });
      }
    }
  }
}

export function valuesFor({
  entity,
  action,
}: Pick<ParsedChange, "entity" | "action">): Pick<(typeof ENTITIES)[EntityName], "fields" | "links" | "required"> {
  if (action === "reorder") return { fields: { orderRank: ORDER_RANK }, links: {}, required: ["orderRank"] };
  if (action === "link") return { fields: {}, links: { place: "place" }, required: ["place"] };
  const { fields, links, required, actions } = ENTITIES[entity];
  return { fields: actions.includes("reorder") ? { ...fields, orderRank: ORDER_RANK } : fields, links, required };
}

export function parseChangeSet(document: JsonObject, problems: Problems): ChangeSet {
  const { version, planID, summary, changes } = conform(rootSchema, document, "", problems);
  for (const key of Object.keys(document).filter((key) => !Object.hasOwn(rootSchema.shape, key))) {
    problems.warn(pathOf("", [key]), "tpnote.ignored", { key: quote(key) });
  }
  const parser = new Parser(problems, problems.at("version") ? 2 : Number(version));
  const unreadRefs = new Set<string>();
  const requests = changes.flatMap((change, i) => {
    const request = parser.request(change, `changes[${i}]`);
    if (!request && isObject(change) && isGiven(change.entityRef)) unreadRefs.add(quote(change.entityRef).trim());
    return request ?? [];
  });
  const ids = new Map<string, string>();
  for (const request of requests) {
    if (!request.id) continue;
    const first = ids.get(request.id.toUpperCase());
    if (first) problems.add(`${request.path}.id`, "problem.id-repeated", { id: request.id, first });
    else ids.set(request.id.toUpperCase(), `${request.path}.id`);
    if (first) request.faulty = true;
  }
  return { planId: planID.toUpperCase(), summary, requests, unreadRefs };
}
