import { binaryOf } from "../input/bytes.ts";
/** A binary file. Asking for a number or a part that lies past its end throws a `RangeError`. */
export class Bytes {
  readonly all: Uint8Array;
  readonly #view: DataView;

  constructor(all: Uint8Array) {
    this.all = all;
    this.#view = new DataView(all.buffer, all.byteOffset, all.length);
  }

  u8(at: number): number {
    return this.#view.getUint8(at);
  }

  u16(at: number, littleEndian = false): number {
    return this.#view.getUint16(at, littleEndian);
  }

  u32(at: number, littleEndian = false): number {
    return this.#view.getUint32(at, littleEndian);
  }

  part(at: number, length: number): Uint8Array {
    if (at + length > this.all.length) throw new RangeError("The file ends too soon.");
    return this.all.subarray(at, at + length);
  }

  /** Decodes as Latin-1. Unlike the other methods, it stops at the end of the file without throwing. */
  text(at: number, length: number): string {
    return binaryOf(this.all.subarray(at, at + length));
  }
}
