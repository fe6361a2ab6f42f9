import { discardBlobs, insertWithBlobs, readBlobs } from "./blobs.ts";
import type { Connection } from "./schema.ts";

export interface AttachmentHeader {
  /** The media type, detected from the content. */
  type: string;
  size: number;
  /** Unique to each upload, and used as the ETag. */
  blob: string;
}

/** Photos and tickets. They are stored outside the revision history so that they can be erased permanently. */
export interface AttachmentStore {
  /** Does nothing if the id exists. The file is not visible until it is completely stored. */
  add(trip: string, id: string, file: { type: string; bytes: Uint8Array }): Promise<void>;
  find(trip: string, id: string): Promise<AttachmentHeader | undefined>;
  /** Returns `undefined` if the file was erased meanwhile. */
  read(trip: string, header: AttachmentHeader): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Copies all of one trip's files to another. */
  copy(from: string, to: string): Promise<void>;
  erase(trip: string, id: string): Promise<void>;
}

export function attachmentStore({ db, atomically }: Connection): AttachmentStore {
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
      // Delete the content first, so that a crash cannot leave bytes that no row refers to.
      await discardBlobs(db, trip, [header.blob]);
      await db.deleteFrom("attachments").where("trip", "=", trip).where("blob", "=", header.blob).execute();
    },
  };
  return store;
}
