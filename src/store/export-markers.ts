import type { Database } from "./schema.ts";
import type { ExportMarker } from "./store.ts";

export async function addExportMarker(db: Database, trip: string, { at, ...marker }: ExportMarker): Promise<void> {
  await db
    .insertInto("export_markers")
    .values({ ...marker, trip, at: new Date(at).toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function exportMarkers(db: Database, trip: string, format: string): Promise<ExportMarker[]> {
  const rows = await db
    .selectFrom("export_markers")
    .select(["revision", "at", "digest"])
    .where("trip", "=", trip)
    .where("format", "=", format)
    .orderBy("at")
    .orderBy("revision")
    .execute();
  return rows.map((row) => ({ ...row, format, at: Date.parse(row.at) }));
}
