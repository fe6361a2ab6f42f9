// The commands and their flags. Each command's code is loaded only when it runs, to keep start-up fast.

import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { EXPORT_FORMATS } from "../formats/formats.ts";
import { CHAT_REQUEST } from "../formats/names.ts";
import type { Words } from "../messages/words.ts";
import type { ColumnRole } from "../review/sheet-columns.ts";
import { MEAL_TIMES, PACES } from "../schedule/optimise/plan/options.ts";
import { CliSession } from "./session.ts";
import { columnsOf, dateOrderOf } from "./sheet.ts";

const TITLES = {
  "Usage:": "help.usage",
  "Arguments:": "help.arguments",
  "Options:": "help.options",
  "Global Options:": "help.global-options",
  "Commands:": "help.commands",
} as const;

export function createProgram(words: Words, webFolder: string): Command {
  const { t } = words;
  const program = new Command("wendbook")
    .description(t("help.program"))
    .option("--data <dir>", t("help.data"))
    .option("--database <url>", t("help.database"))
    .option("--json", t("help.json"))
    .version(version, "-V, --version", t("help.version"))
    .helpOption("-h, --help", t("help.help"))
    .helpCommand("help [command]", t("help.help"))
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => t(TITLES[title as keyof typeof TITLES]) })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  const withExample = (command: Command, example: string): Command =>
    command.addHelpText("after", `\n${t("help.example")}\n  wendbook ${example}`);
  const command = (name: string, description: string, example: string): Command =>
    withExample(program.command(name).description(description), `${name} ${example}`.trim());
  const tripCommand = (...parts: Parameters<typeof command>): Command =>
    command(...parts).argument("<slug>", t("help.slug"));
  const between =
    (least: number, most: number) =>
    (text: string): number => {
      if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
      throw new InvalidArgumentError(t("cli.whole-number", { least, most }));
    };
  const revisionNumber = between(1, 999_999_999);
  const run = async (work: (session: CliSession) => Promise<void>): Promise<void> => {
    const session = new CliSession({ ...program.opts(), words });
    await work(session).finally(() => session.close());
  };
  withExample(program, "import kyoto.json --time-zone Asia/Tokyo");

  command("serve", t("help.serve"), "--port 8080")
    .option("--port <n>", t("help.port"), between(0, 65_535), 4780)
    .option("--host <h>", t("help.host"), "127.0.0.1")
    .option("--palace <dir>", t("help.palace"))
    .option("--public-url <url>", t("help.public-url"))
    .action((options) => run(async (s) => (await import("./commands/serve.ts")).serve(s, { ...options, webFolder })));

  command("reset-password", t("help.reset-password"), "me@example.com")
    .argument("<email>", t("help.email"))
    .action((email) => run(async (s) => (await import("./commands/accounts.ts")).resetPassword(s, email)));

  command("delete-account", t("help.delete-account"), "guest@example.com")
    .argument("<email>", t("help.email"))
    .option("--yes", t("help.delete-account-yes"))
    .action((email, options) =>
      run(async (s) => (await import("./commands/accounts.ts")).removeAccount(s, email, options)),
    );

  command("mcp", t("help.mcp"), "--url http://127.0.0.1:8080")
    .option("--url <url>", t("help.mcp-url"), "http://127.0.0.1:4780")
    .action((options) => run(async (s) => (await import("./commands/mcp.ts")).mcp(s, options)));

  const fileCommand = (...parts: Parameters<typeof command>): Command =>
    command(...parts)
      .argument("<path>", t("help.path"))
      .option("--trip <slug>", t("help.trip"))
      .option("--time-zone <zone>", t("help.time-zone"))
      .option("--start-date <date>", t("help.start-date"))
      .option("--date-order <order>", t("help.date-order"), (text) => dateOrderOf(words, text))
      .option("--columns <roles>", t("help.columns"), (text, earlier?: Record<string, ColumnRole>) =>
        columnsOf(words, text, earlier),
      )
      .option("--tab <name>", t("help.tab"));

  fileCommand("import", t("help.import"), "rainy-day.tpnotechanges --yes")
    .argument("[more...]", t("help.more-paths"))
    .option("--correct-weekdays", t("help.correct-weekdays"))
    .option("--base <revision>", t("help.base"), revisionNumber)
    .addOption(new Option("--copy", t("help.copy")).conflicts(["trip", "base"]))
    .addOption(new Option("--yes", t("help.yes")).conflicts(["all", "only"]))
    .addOption(new Option("--all", t("help.all")).conflicts("only"))
    .option("--only <ids>", t("help.only"), (text, earlier: string[] = []) => [...earlier, ...text.split(",")])
    .action((path, more, options) =>
      run(async (s) => (await import("./commands/import.ts")).importFiles(s, [path, ...more], options)),
    );

  fileCommand("check", t("help.check"), "kyoto.json --strict")
    .option("--strict", t("help.strict"))
    .action((path, options) => run(async (s) => (await import("./commands/check.ts")).check(s, path, options)));

  tripCommand("export", t("help.export"), "kyoto --format tpnote --out kyoto.tpnote")
    .addOption(
      new Option("--format <format>", t("help.format"))
        .choices([...EXPORT_FORMATS, CHAT_REQUEST])
        .makeOptionMandatory(),
    )
    .option("--out <path>", t("help.out"))
    .option("--request <text>", t("help.request"))
    .action((slug, options) => run(async (s) => (await import("./commands/export.ts")).exportFile(s, slug, options)));

  command("new-folder", t("help.new-folder"), 'trips/oregon --title "Oregon Coast" --start-date 2027-06-01')
    .argument("<dir>", t("help.new-folder-dir"))
    .option("--title <text>", t("help.folder-title"))
    .option("--start-date <date>", t("help.folder-start"))
    .option("--end-date <date>", t("help.folder-end"))
    .option("--travelers <names>", t("help.folder-travelers"), (text) => text.split(/\s*[,，、]\s*/))
    .option("--time-zone <zone>", t("help.folder-zone"))
    .action((dir, options) => run(async (s) => (await import("./commands/new-folder.ts")).newFolder(s, dir, options)));

  command("list", t("help.list"), "--json").action(() =>
    run(async (s) => (await import("./commands/list.ts")).list(s)),
  );

  tripCommand("show", t("help.show"), "kyoto").action((slug) =>
    run(async (s) => (await import("./commands/show.ts")).show(s, slug)),
  );

  tripCommand("history", t("help.history"), "kyoto").action((slug) =>
    run(async (s) => (await import("./commands/history.ts")).history(s, slug)),
  );

  tripCommand("undo", t("help.undo"), "kyoto").action((slug) =>
    run(async (s) => (await import("./commands/history.ts")).undo(s, slug)),
  );

  tripCommand("restore", t("help.restore"), "kyoto 3")
    .argument("<revision>", t("help.revision"), revisionNumber)
    .action((slug, revision) => run(async (s) => (await import("./commands/history.ts")).restore(s, slug, revision)));

  tripCommand("repair", t("help.repair"), "kyoto")
    .option("--yes", t("help.repair-yes"))
    .action((slug, options) => run(async (s) => (await import("./commands/repair.ts")).repair(s, slug, options)));

  tripCommand("optimize", t("help.optimize"), "kyoto --day 3 --yes")
    .requiredOption("--day <n>", t("help.optimize-day"), between(1, 999_999))
    .option("--move-pins", t("help.move-pins"))
    .option("--yes", t("help.optimize-yes"))
    .action((slug, options) => run(async (s) => (await import("./commands/optimize.ts")).optimize(s, slug, options)));

  tripCommand("plan", t("help.plan"), "kyoto --from 2027-04-05 --to 2027-04-08 --yes")
    .option("--from <date>", t("help.plan-from"))
    .option("--to <date>", t("help.plan-to"))
    .addOption(new Option("--pace <pace>", t("help.plan-pace")).choices(PACES))
    .addOption(new Option("--meals <times>", t("help.plan-meals")).choices(MEAL_TIMES))
    .option("--seed <n>", t("help.plan-seed"), between(0, 999_999))
    .option("--yes", t("help.plan-yes"))
    .action((slug, options) => run(async (s) => (await import("./commands/plan.ts")).plan(s, slug, options)));

  tripCommand("ask", t("help.ask"), 'kyoto "Make Thursday slower"')
    .argument("<text>", t("help.ask-text"))
    .option("--revise <id>", t("help.ask-revise"))
    .option("--yes", t("help.ask-yes"))
    .action((slug, text, options) => run(async (s) => (await import("./commands/ask.ts")).ask(s, slug, text, options)));

  command("inbox", t("help.inbox"), "3fa91c07be52 --yes")
    .argument("[id]", t("help.inbox-id"))
    .addOption(new Option("--yes", t("help.yes")).conflicts("all"))
    .option("--all", t("help.all"))
    .action((id, options) => run(async (s) => (await import("./commands/inbox.ts")).inbox(s, id, options)));

  tripCommand("reset", t("help.reset"), "kyoto").action((slug) =>
    run(async (s) => (await import("./commands/history.ts")).reset(s, slug)),
  );

  tripCommand("publish", t("help.publish"), "kyoto")
    .option("--suggested-highlights", t("help.suggested-highlights"))
    .action((slug, options) => run(async (s) => (await import("./commands/publish.ts")).publish(s, slug, options)));

  tripCommand("unpublish", t("help.unpublish"), "kyoto")
    .option("--recommendations", t("help.unpublish-page"))
    .action((slug, options) => run(async (s) => (await import("./commands/publish.ts")).unpublish(s, slug, options)));

  command("build", t("help.build"), "--out site")
    .requiredOption("--out <dir>", t("help.build-out"))
    .option("--from <dir>", t("help.build-from"))
    .option("--url <address>", t("help.build-url"))
    .action((options) => run(async (s) => (await import("./commands/build.ts")).build(s, options)));

  command("backup", t("help.backup"), "trips.wendbook-backup")
    .argument("<file>", t("help.backup-file"))
    .action((file) => run(async (s) => (await import("./commands/backup.ts")).backup(s, file)));

  command("restore-backup", t("help.restore-backup"), "trips.wendbook-backup")
    .argument("<file>", t("help.restore-backup-file"))
    .option("--keep-access", t("help.restore-backup-keep-access"))
    .action((file, options) =>
      run(async (s) => (await import("./commands/backup.ts")).restoreBackup(s, file, options)),
    );

  return program;
}
