import type { ImportedItems } from "../../review/items/items.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { ReadOptions } from "../format.ts";
import { decodeText } from "../input/decode.ts";
import type { OpenedFile } from "../input/open.ts";
import { unpack } from "../input/zip.ts";
import { bringTabs } from "./read.ts";
import { tabsOfWorkbook } from "./xlsx.ts";

/** Pictures and the like stay packed. */
const WANTED = /^xl\/(?:_rels\/)?(?:workbook|sharedStrings|styles)\.xml|^xl\/worksheets\/.*\.(?:xml|rels)$/i;

export function bringWorkbook({ bytes, entries = [] }: OpenedFile, options: ReadOptions): ImportedItems {
  const wanted = entries.filter(({ path }) => WANTED.test(path));
  if (!bytes || wanted.length === 0) throw new Refusal(message("error.other-workbook"));
  const parts = new Map([...unpack(bytes, wanted)].map(([path, part]) => [path.toLowerCase(), part]));
  const tabs = tabsOfWorkbook((path) => {
    const part = parts.get(path.toLowerCase());
    return part && decodeText(part)?.text;
  });
  return bringTabs(tabs, options);
}
