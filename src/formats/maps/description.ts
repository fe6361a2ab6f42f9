import { Parser } from "htmlparser2";
import { checkHtmlDepth, checkMatches, elementCounter } from "../input/limits.ts";

/** A description as text. Links keep their addresses. */
export function textOfHtml(html: string | undefined): string | undefined {
  if (!html || !/<[a-z/]|&[#a-z]/i.test(html)) return html;
  let text = "";
  let link = "";
  let linkText = "";
  let isHidden = false;
  let depth = 0;
  const count = elementCounter("html");
  checkMatches("html", html, /<\//g);
  new Parser({
    onattribute: () => count(),
    onopentag(name, { href = "" }) {
      count();
      checkHtmlDepth(depth++);
      isHidden = name === "script" || name === "style";
      if (name === "a") {
        link = href;
        linkText = "";
      }
      if (name === "br") text += "\n";
    },
    ontext(piece) {
      if (isHidden) return;
      text += piece;
      linkText += piece;
    },
    onclosetag(name) {
      depth--;
      isHidden = false;
      if (name === "a" && /^https?:/.test(link) && !linkText.endsWith(link)) text += ` (${link})`;
      if (/^(?:p|div|li|tr|h\d)$/.test(name)) text += "\n";
      else if (/^t[dh]$/.test(name)) text += " ";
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
