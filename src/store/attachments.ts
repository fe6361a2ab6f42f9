import { discardBlobs, insertWithBlobs, readBlobs } from "./blobs.ts";
import type { Connection } from "./schema.ts";

export interface AttachmentHeader {
  /** The media type that its content showed. */
  type: string;
  size: number;
  /** Differs for each upload, so that a copy in a cache can be checked. */
  blob: string;
}

/** A trip's photos and tickets. They are outside its history, so that one can be erased for good. */
export interface AttachmentStore {
  /** Keeps the file, unless the id has one already. Nobody can find it until all of it is stored. */
  add(trip: string, id: string, file: { type: string; bytes: Uint8Array }): Promise<void>;
  find(trip: string, id: string): Promise<AttachmentHeader | undefined>;
  /** Nothing if it has been erased meanwhile. */
  read(trip: string, header: AttachmentHeader): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Gives another trip its own copy of every file. */
  copy(from: string, to: string): Promise<void>;
  erase(trip: string, id: string): Promise<void>;
}

export function attachmentsIn({ db, atomically }: Connection): AttachmentStore {
  const find: AttachmentStore["find"] = (trip, id) =>
    db
      .selectFrom("attachments")
      .select(["type", "size", "blob"])
      .where("trip", "=", trip)
      .where("id", "=", id)
      .executeTakeFirst();
  const store: AttachmentStore = {
    find,
    async add(trip, id, { type, bytes }): Promise<void> {
      const blob = crypto.randomUUID();
      await atomically((all) =>
        insertWithBlobs(all, trip, new Map([[blob, bytes]]), async () => {
          const { numInsertedOrUpdatedRows } = await all
            .insertInto("attachments")
            .values({ trip, id, type, size: bytes.length, blob })
            .onConflict((conflict) => conflict.doNothing())
            .executeTakeFirstOrThrow();
          return Boolean(numInsertedOrUpdatedRows);
        }),
      );
    },
    async copy(from, to): Promise<void> {
      for (const row of await db.selectFrom("attachments").selectAll().where("trip", "=", from).execute()) {
        const bytes = await store.read(from, row);
        if (bytes) await store.add(to, row.id, { type: row.type, bytes });
      }
    },
    async read(trip, { blob, size }): ReturnType<AttachmentStore["read"]> {
      const chunks = (await readBlobs(db, trip, [blob])).get(blob) ?? [];
      const bytes = new Uint8Array(await new Blob(chunks.map((chunk) => new Uint8Array(chunk.bytes))).arrayBuffer());
      return bytes.length === size ? bytes : undefined;
    },
    async erase(trip, id): Promise<void> {
      const header = await find(trip, id);
      if (!header) return;
      // The content goes first: a crash then leaves a name without a file, and never a file that cannot be erased.
      await discardBlobs(db, trip, [header.blob]);
      await db.deleteFrom("attachments").where("trip", "=", trip).where("blob", "=", header.blob).execute();
    },
  };
  return store;
}
