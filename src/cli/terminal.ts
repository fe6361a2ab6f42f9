// All command-line output goes through here, so that user text cannot inject terminal escape sequences.
import { createInterface } from "node:readline";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
type Style = keyof typeof STYLES;

export type Span = string | { text: string; style: Style };
/** `false` and `undefined` spans are skipped. */
export type Line = Span | (Span | false | undefined)[];

/** Control characters, and those that reverse the direction of what follows. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;

export function styled(style: Style, text: string): Span {
  return { text, style };
}

function sanitize(text: string): string {
  return text.replace(/\r\n|[\t\n\r]/g, " ").replace(UNSAFE, "\ufffd");
}

/** Equivalent JSON with unsafe characters written as `\u` escapes. */
export function sanitizeJson(json: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json.replace(UNSAFE, (char) => ("\t\n\r".includes(char) ? char : escaped(char)));
}

/** Pads each text of a column to the width of the widest. */
export function aligned(texts: readonly string[]): string[] {
  const widthOf = (text: string): number => text.replace(/\p{M}/gu, "").replace(WIDE, "  ").length;
  const widest = texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  return texts.map((text) => text + " ".repeat(widest - widthOf(text)));
}

function render(line: Line, colour: boolean): string {
  const draw = (span: Span | false | undefined): string => {
    if (typeof span !== "object") return sanitize(span || "");
    return colour ? `\x1b[${STYLES[span.style]}m${sanitize(span.text)}\x1b[0m` : sanitize(span.text);
  };
  return [line].flat().map(draw).join("").trimEnd();
}

export function print(lines: readonly Line[], stream: NodeJS.WriteStream = process.stdout): void {
  const colour = stream.isTTY && stream.hasColors();
  stream.write(lines.map((line) => `${render(line, colour)}\n`).join(""));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${sanitizeJson(JSON.stringify(value))}\n`);
}

/** Whether a person is there to answer a question. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** Reads one line. Ctrl-C and Ctrl-D give an empty string. */
export function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise((resolve) => {
    const abandon = (): void => {
      process.stdout.write("\n");
      resolve("");
    };
    reader.once("close", abandon);
    reader.question(`${sanitize(question)} `, (answer) => {
      resolve(answer.trim());
      reader.off("close", abandon).close();
    });
  });
}

export function isYes(answer: string): boolean {
  return /^(y|yes|是|好)$/i.test(answer);
}
