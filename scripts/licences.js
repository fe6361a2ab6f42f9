// Bundling copies other people's code, so each part of the build carries their licences in `licenses.md`.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./project.js";

const folderOf = (name) => join(root, "node_modules", name);

function textAt(name, file) {
  const path = join(folderOf(name), file);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

function entryOf(name) {
  const { version, license } = readJson(join(folderOf(name), "package.json"));
  return { name, version, identifier: license, text: textAt(name, "LICENSE") };
}

/** For a package without a licence file: the terms in its README, else the standard ones of the licence that it names. */
function termsOf({ name, identifier }) {
  const [, inReadme] = /^#+ licen[cs]e\s([^#]*Copyright[^#]*)/im.exec(textAt(name, "README.md")) ?? [];
  if (inReadme) return inReadme;
  // Apache's terms name no owner, so any package's copy of them will do.
  if (identifier === "Apache-2.0") return textAt("typescript", "LICENSE");
  if (identifier !== "MIT") throw new Error(`${name} is bundled, but the text of its licence was not found.`);
  const terms = readFileSync(join(root, "LICENSE"), "utf8").replace(
    /^Copyright .*$/m,
    `Copyright (c) the authors of ${name}`,
  );
  return `This package names the MIT licence without including its text, which is:\n\n${terms}`;
}

/** Turns the bundler's list in a folder into the notice. `others` names packages that it missed. */
export function writeLicences(folder, others = []) {
  const list = join(folder, "licenses.json");
  const sections = [...readJson(list), ...others.map(entryOf)].map((entry) =>
    [
      `## ${entry.name} ${entry.version}${entry.identifier ? ` (${entry.identifier})` : ""}`,
      `Source: https://www.npmjs.com/package/${entry.name}/v/${entry.version}`,
      (entry.text || termsOf(entry)).trim(),
    ].join("\n\n"),
  );
  writeFileSync(
    join(folder, "licenses.md"),
    `${["# The licences of what is bundled here", ...sections].join("\n\n")}\n`,
  );
  rmSync(list);
}
