import { Parser } from "htmlparser2";
import { LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { elementCounter } from "./limits.ts";

/** Names are in lower case. Attributes lose their namespace prefix, and so do elements that share the root's. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** Accepts common faults such as a bare `&`, but refuses a truncated file. Entities are never fetched or expanded. */
export function parseXml(text: string): XmlElement {
  if (/<!ENTITY\s/i.test(text)) throw new Refusal(message("error.xml-entities"));
  const top: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  let current = top;
  let prefix = "";
  const count = elementCounter("xml");
  const parser = new Parser(
    {
      onopentagname: () => count(),
      onattribute: () => count(),
      onopentag(tag, given) {
        if (open.length > LIMITS.depth)
          throw new Refusal(message("error.xml-deep", { limit: LIMITS.depth }), [], "too-large");
        if (current === top) prefix = tag.slice(0, tag.indexOf(":") + 1);
        const attributes: XmlElement["attributes"] = given;
        for (const name in given) if (name.includes(":")) attributes[name.slice(name.indexOf(":") + 1)] ??= given[name];
        const element = {
          name: tag.startsWith(prefix) ? tag.slice(prefix.length) : tag,
          attributes,
          children: [],
          text: "",
        };
        // Pushing to an empty array reserves room for 17, and most elements have one child or none.
        if (current.children.length === 0) current.children = [element];
        else current.children.push(element);
        open.push(element);
        current = element;
      },
      ontext(piece) {
        current.text += piece;
      },
      onclosetag() {
        open.pop();
        current = open.at(-1) ?? top;
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.write(text);
  const [root] = top.children;
  if (!root || current !== top) throw new Refusal(message("error.xml-ends-early", { line: text.split("\n").length }));
  return root;
}

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child) => child.name === name);

export const childrenOf = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

/** The text of a child, if it has any. */
export const textIn = (element: XmlElement | undefined, name: string): string | undefined =>
  childOf(element, name)?.text.trim() || undefined;

/** The elements of a name at any depth, in order, without looking inside them. */
export function allOf(element: XmlElement, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const child of element.children) {
    if (child.name === name) found.push(child);
    else allOf(child, name, found);
  }
  return found;
}
