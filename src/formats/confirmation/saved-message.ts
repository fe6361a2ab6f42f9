// Splits a saved confirmation, an email or an HTML page, into its pages, calendars and text.

import PostalMime from "postal-mime";
import { message, Refusal } from "../../trip/message.ts";
import { htmlText } from "../input/html-text.ts";
import { checkMatches, elementCounter } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { isHtml, isMail } from "./detect.ts";
import { type HtmlPage, readPage } from "./page.ts";

export interface SavedMessage {
  subject?: string;
  /** When a mail was sent, in UTC. */
  sent?: string;
  pages: HtmlPage[];
  /** The texts of the calendars that are attached. */
  calendars: string[];
  /** The texts of the parts that hold JSON. */
  data: string[];
  /** The PDFs and Wallet passes that are attached. */
  tickets: { fileName: string; bytes: Uint8Array }[];
  /** The text that a person would read. */
  text: string;
}

const [CR, LF] = [13, 10];

/** The mail parser does not know lines that end in a carriage return alone. */
function withLineFeeds(file: OpenedFile): OpenedFile {
  if (file.text.trimEnd().includes("\n")) return file;
  return {
    ...file,
    text: file.text.replaceAll("\r", "\n"),
    bytes: file.bytes?.map((byte) => (byte === CR ? LF : byte)),
  };
}

async function readMail({ text, bytes }: OpenedFile): Promise<SavedMessage> {
  checkMatches("mail-lines", text, /\n/g);
  checkMatches("mail-parts", text, /^--\S.*\r?\n(?:[\w-]+:|\r?\n)/gm);
  // A message that was saved again as Unicode is no longer in the charsets that its parts declare.
  const isRecoded = !bytes && /[^\0-\x7f]/.test(text) && !/^Content-Transfer-Encoding:\s*(base64|quoted)/im.test(text);
  const source = bytes ?? (isRecoded ? text.replace(/\b(charset="?)[\w-]+/gi, "$1utf-8") : text).trimStart();
  const mail = await PostalMime.parse(source, { attachmentEncoding: "arraybuffer" }).catch(() => {
    throw new Refusal(message("error.broken-mail"));
  });
  const files = (pattern: RegExp): SavedMessage["tickets"] =>
    mail.attachments
      .filter(({ mimeType, filename }) => pattern.test(`${mimeType} ${filename}`))
      .map(({ filename, content }) => ({ fileName: filename ?? "", bytes: new Uint8Array(content as ArrayBuffer) }));
  const attached = (pattern: RegExp): string[] => files(pattern).map(({ bytes }) => new TextDecoder().decode(bytes));
  const count = elementCounter("html");
  const html = [mail.html ?? [], attached(/^text\/html|\.html?$/i)].flat();
  const pages = html.map((one) => readPage(one, count));
  const shown = html.map((one) => htmlText(one)).join("\n\n");
  // A page that is all pictures has no dates, and leaves the details to the plain text.
  const words = /\d/.test(shown) || !/\d/.test(mail.text ?? "") ? shown || mail.text : mail.text;
  const heading = Object.entries({ From: mail.from?.name, Subject: mail.subject, Date: mail.date?.slice(0, 10) })
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join("\n");
  return {
    subject: mail.subject,
    sent: /^\d{4}-/.test(mail.date ?? "") ? mail.date : undefined,
    pages,
    calendars: attached(/^text\/calendar|\.ics$/i),
    data: attached(/^application\/(ld\+)?json|\.json(ld)?$/i),
    tickets: files(/^application\/(pdf|vnd.apple.pkpass)|\.(pdf|pkpass(es)?)$/i),
    text: `${heading}\n\n${words ?? ""}`.trim(),
  };
}

export async function readMessage(file: OpenedFile): Promise<SavedMessage> {
  if (isMail(file)) return readMail(withLineFeeds(file));
  const text = requireText(file);
  const bare = { pages: [], calendars: [], data: [], tickets: [], text };
  return isHtml(file) ? { ...bare, pages: [readPage(text)], text: htmlText(text) } : bare;
}
