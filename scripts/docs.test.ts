import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { createProgram } from "../src/cli/program.ts";
import { wordsFor } from "../src/messages/words.ts";
import { root } from "./project.js";

const pages = [
  join(root, "README.md"),
  ...["docs", "handoff", "skills"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".md"))
      .map((name) => join(root, folder, name)),
  ),
];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");
const found = (page: string, pattern: RegExp) => [...proseOf(page).matchAll(pattern)].map(([, text = ""]) => text);

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  found(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  found(page, /\]\((?!\w+:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { page, link, anchor, target: path ? join(dirname(page), path) : page };
  }),
);

test("every link leads to a file, and to a heading in it", () => {
  expect(links).not.toEqual([]);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ page, link }) => `${relative(root, page)}: ${link}`)).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set([join(root, "README.md")]);
  for (const from of reached) for (const { page, target } of links) if (page === from) reached.add(target);
  expect(pages.filter((page) => !reached.has(page))).toEqual([]);
});

test("every file of the project that a page names is there", () => {
  const named = pages.flatMap((page) => found(page, /`((?:src|e2e|scripts|bench|test|examples)\/[\w./-]+)`/g));
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

test("the reference has every command and flag, and no page shows one that does not exist", async () => {
  const program = createProgram(await wordsFor("en"), "");
  const flagsOf = ({ options }: Command) => options.map(({ long }) => long ?? "");
  const reference = proseOf(join(root, "docs", "reference.md"));
  const names = program.commands.flatMap((command) => [`\`${command.name()}`, ...flagsOf(command)]);
  expect(names.filter((name) => !reference.includes(name))).toEqual([]);

  const shown = pages.flatMap((page) => [
    ...readFileSync(page, "utf8").matchAll(/(?:^|`)wendbook ([a-z-]+)([^`\n#]*)/gm),
  ]);
  expect(shown).not.toEqual([]);
  const wrong = shown.filter(([, name, rest = ""]) => {
    const command = program.commands.find((one) => one.name() === name);
    return !command || rest.match(/--[a-z-]+/g)?.some((flag) => ![program, command].flatMap(flagsOf).includes(flag));
  });
  expect(wrong.map(([line]) => line)).toEqual([]);
});
