// Detects tickets without loading their readers.
import type { OpenedFile } from "../input/open.ts";

/** The fixed part of an IATA boarding barcode: the passenger, a booking code, two airports, a flight and its day. */
export const BOARDING_BARCODE = /^M[1-9].{28}[A-Z]{6}[A-Z\d ]{3}[\d ]{4}[A-Z\d ][\d ]{2}\d/;

export const isPassFile = ({ path }: { path: string }): boolean =>
  /^(?!__MACOSX)(?:[^/]+\/)?(?:pass\.json|[^/]+\.pkpass)$/i.test(path);

export const startsWithBarcode = ({ text }: OpenedFile): boolean =>
  BOARDING_BARCODE.test(text.slice(0, 200).trimStart());
