/** Input that exceeds one of these is refused before any work is done on it. */
export const LIMITS = {
  bytes: 20 * 1024 * 1024,
  records: 100_000,
  depth: 64,
  days: 1_000,
  /** A photo or a ticket. */
  attachmentBytes: 5 * 1024 * 1024,
  /** The most pages of one PDF that are searched for barcodes. */
  barcodePages: 20,
  /** A recommendation page, which is stored in one database row. */
  pageBytes: 1_000_000,
  /** In characters. */
  journalTitle: 60,
  /** The longest duration, and the furthest that a pin may lie from its day's midnight. */
  minutes: 1_000 * 24 * 60,
} as const;

/** The most elements that one file may have. Each limit keeps its parser within a heap of 512 MiB. */
export const ELEMENT_LIMITS = {
  /** Values. */
  json: 3_000_000,
  /** Characters of JSON-LD in one page or email. */
  "json-ld": 2_000_000,
  /** Elements and attributes. */
  xml: 1_500_000,
  /** Elements and attributes. */
  html: 200_000,
  /** The coordinates in a KML file. */
  points: 1_000_000,
  /** In CSV, or in all the tabs of a workbook, counting empty ones. */
  cells: 2_000_000,
  /** Lines, parameters, escapes and the items of lists. */
  calendar: 1_000_000,
  /** In the lists of a calendar's added and excluded dates. */
  dates: 50_000,
  /** In an itinerary, a confirmation or a list that is written as text. */
  "text-lines": 50_000,
  "text-characters": 3_000_000,
  "mail-lines": 400_000,
  "mail-parts": 2_000,
  /** Files and folders. */
  zip: 50_000,
  /** In a PDF. */
  pages: 500,
  /** Characters. */
  "pdf-text": 3_000_000,
  /** In a picture. A larger one inside a PDF is skipped. */
  pixels: 50_000_000,
  /** In a bundle of Wallet passes, or attached to one email. */
  passes: 50,
  /** In the boarding barcodes of one file. */
  "boarding-legs": 200,
} as const;

export const PASSWORD_LENGTH = { least: 10, most: 128 } as const;

/** The range of one person's `parts` in a shared expense. `least` is also the precision. */
export const PARTS = { least: 0.001, most: 1e12 } as const;
