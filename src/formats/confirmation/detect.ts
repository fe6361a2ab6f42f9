// Detects confirmations without loading their readers.

import { xmlRootName } from "../input/detect.ts";
import type { OpenedFile } from "../input/open.ts";

/** Signature and routing headers can be long, and come before `From`. */
const HEAD = 50_000;

export function isMail({ text }: OpenedFile): boolean {
  const [head = ""] = text
    .slice(0, HEAD)
    .trimStart()
    .split(/\r?\n\r?\n|\r\r/, 1);
  const known = new Set(
    head.toLowerCase().match(/^(from|to|subject|date|received|message-id|mime-version|content-type):/gm),
  );
  return /^([\w-]+:|From )/.test(head) && known.size >= 2 && !/^BEGIN:/i.test(head);
}

const REFERENCE =
  /^[^,;\t|\n]{0,40}?(?:(?:booking|confirmation|reservation) (?:ref(?:erence)?|number|no|code)\.?(?: is)?|record locator|\bPNR(?: is| no\.?)?|訂位代[號碼]|訂單編號|預訂編號|確認碼)[\s:：#]{1,6}(?=[a-z]*\d|[a-z]{6}(?:\s*$|[-.,] ))[a-z\d-]{5,20}\b/im;

const REFERENCE_LINE = new RegExp(`${REFERENCE.source} *$`, REFERENCE.flags);

/** Whether the text is a confirmation pasted without its headers: it has a booking reference, and few lines look like table rows. */
export function isCopiedMail({ text }: OpenedFile): boolean {
  const head = text.slice(0, HEAD);
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim());
  const isRow = (line = ""): boolean => /[\t|]|[,;]\S/.test(line);
  const isTable = lines.length > 1 && (isRow(lines[0]) || lines.filter(isRow).length >= lines.length / 2);
  // A mail that is copied from a browser has a tab after each label.
  if (/\t/.test(REFERENCE_LINE.exec(head)?.[0] ?? "")) return true;
  // A table's first row is its header, which holds no reference.
  return REFERENCE.test(isTable ? (lines[0] ?? "") : head);
}

export function isHtml(file: OpenedFile): boolean {
  return (
    /^\s*<!doctype html/i.test(file.text.slice(0, HEAD)) ||
    /^(html|head|body|meta|script|style|div|span|table|center|section|p|h\d)$/.test(xmlRootName(file))
  );
}

export function isJsonLd({ text }: OpenedFile): boolean {
  const head = text.slice(0, 4000);
  const mentionsSchemaOrg = /"@context"\s*:[^,]{0,60}schema\.org|"@type"\s*:\s*"[^"]{0,60}Reservation/i.test(head);
  return (
    mentionsSchemaOrg &&
    !head.trimStart().startsWith("<") &&
    !/"(schemaVersion|format|planID|features)"\s*:|^BEGIN:V/im.test(head)
  );
}
