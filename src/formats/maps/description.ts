import { Parser } from "htmlparser2";

/** A description as text. Links keep their addresses. */
export function textOfHtml(html: string | undefined): string | undefined {
  if (!html || !/<[a-z/]|&[#a-z]/i.test(html)) return html;
  let [text, link, isHidden] = ["", "", false];
  new Parser({
    onopentag(name, { href = "" }) {
      isHidden = name === "script" || name === "style";
      if (name === "a") link = href;
      if (name === "br") text += "\n";
    },
    ontext(piece) {
      if (!isHidden) text += piece;
    },
    onclosetag(name) {
      isHidden = false;
      if (name === "a" && /^https?:/.test(link) && !text.endsWith(link)) text += ` (${link})`;
      text += /^(?:p|div|li|tr|h\d)$/.test(name) ? "\n" : /^t[dh]$/.test(name) ? " " : "";
    },
  }).end(html);
  return (
    text
      .split("\n")
      .map((line) => line.trim())
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim() || undefined
  );
}
