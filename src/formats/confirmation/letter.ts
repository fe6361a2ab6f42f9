// A confirmation as it was saved: an email with its parts, or one page.

import PostalMime from "postal-mime";
import { message, Refusal } from "../../trip/message.ts";
import { checkMatches, elementCounter } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { type Page, readPage } from "./page.ts";
import { isHtml, isMail } from "./signs.ts";

interface Letter {
  subject?: string;
  pages: Page[];
  /** The texts of the calendars that are attached. */
  calendars: string[];
  /** What it says to a person. */
  text: string;
}

async function readMail({ text, bytes }: OpenedFile): Promise<Letter> {
  checkMatches("mail-lines", text, /\n/g);
  checkMatches("mail-parts", text, /^--\S.*\r?\n(?:[\w-]+:|\r?\n)/gm);
  // Text that was saved again as Unicode is no longer in the encodings that its parts name.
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

export async function readLetter(file: OpenedFile): Promise<Letter> {
  if (isMail(file)) return readMail(file);
  if (!isHtml(file)) return { pages: [], calendars: [], text: requireText(file) };
  const page = readPage(requireText(file));
  return { pages: [page], calendars: [], text: page.text };
}
