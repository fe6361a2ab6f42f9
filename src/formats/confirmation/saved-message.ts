// Splits a saved confirmation, an email or an HTML page, into its pages, calendars and text.

import PostalMime from "postal-mime";
import { message, Refusal } from "../../trip/message.ts";
import { checkMatches, elementCounter } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { isHtml, isMail } from "./detect.ts";
import { type HtmlPage, readPage } from "./page.ts";

interface SavedMessage {
  subject?: string;
  pages: HtmlPage[];
  /** The texts of the calendars that are attached. */
  calendars: string[];
  /** The text that a person would read. */
  text: string;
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
  const attached = (pattern: RegExp): string[] =>
    mail.attachments
      .filter(({ mimeType, filename }) => pattern.test(`${mimeType} ${filename}`))
      .map(({ content }) => (typeof content === "string" ? content : new TextDecoder().decode(content)));
  const count = elementCounter("html");
  const pages = [mail.html ?? [], attached(/^text\/html|\.html?$/i)].flat().map((html) => readPage(html, count));
  const words = pages.map((page) => page.text).join("\n\n") || mail.text;
  const heading = [mail.subject, mail.from?.name, mail.date].filter(Boolean).join("\n");
  return {
    subject: mail.subject,
    pages,
    calendars: attached(/^text\/calendar|\.ics$/i),
    text: `${heading}\n\n${words ?? ""}`.trim(),
  };
}

export async function readMessage(file: OpenedFile): Promise<SavedMessage> {
  if (isMail(file)) return readMail(file);
  if (!isHtml(file)) return { pages: [], calendars: [], text: requireText(file) };
  const page = readPage(requireText(file));
  return { pages: [page], calendars: [], text: page.text };
}
