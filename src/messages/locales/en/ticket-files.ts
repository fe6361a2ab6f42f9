export default {
  "error.pdf-password": "This PDF is locked with a password. Open it, print it to a new PDF, and import that one.",
  "error.broken-pdf": "This PDF is damaged or was cut off. Download it again.",
  "error.scanned-pdf":
    "This PDF has no text to read: its pages are pictures, as in a scan. Paste the text of the confirmation instead, or attach the PDF to a stop of your trip.",
  "error.no-barcode":
    "No boarding barcode was found in this picture, and the words in a picture are not read. Copy its text in your photo app and paste that, or attach the picture to a stop of your trip.",
  "error.other-barcode":
    "The barcode in this picture is not an airline’s, so it does not say when or where. Attach the picture to a stop of your trip.",
  "error.broken-picture": "This picture is damaged or was cut off. Save it again.",
  "error.picture-kind": "Barcodes cannot be read from this kind of picture. Take a screenshot of it, and import that.",
  "error.broken-pass": "This Wallet pass is damaged. Download it again.",
  "error.pass-not-ticket":
    "This Wallet pass is a card or a coupon, with no journey or event to add. You can attach it to a stop of your trip.",
  "error.barcode-year":
    "A boarding barcode gives a day but no year. Give a date near the flight, such as --start-date 2027-05-01.",
  "error.word-file": "This is a word processor’s document. Copy its text and paste that, or save it as a PDF.",
  "error.slides": "This is a presentation. Copy its text and paste that, or save it as a PDF.",
  "error.outlook-message":
    "This is a message in Outlook’s own format. Copy its text and paste that, or save it as .eml.",
  "error.web-archive": "This is a page that Safari archived. Open it, copy its text and paste that.",
  "error.recording": "This is a video or a sound recording. Paste the plan as text instead.",
  "error.archive": "This is a compressed archive. Unpack it, and import the files in it.",
  "error.left-out.pdf":
    "This server runs on Cloudflare Workers, which has no room for the PDF reader. Copy the PDF’s text and paste that, or attach the PDF to a stop of your trip.",
  "error.left-out.barcodes":
    "This server runs on Cloudflare Workers, which has no room for the barcode reader. Paste the text of the confirmation instead, or attach the picture to a stop of your trip.",
  "error.too-many-pages":
    "It has more than the limit of {{limit, number}} pages. Print the ones that you need to a new PDF.",
  "error.too-many-pdf-text":
    "It has more than the limit of {{limit, number}} characters. Print the pages that you need to a new PDF.",
  "error.too-many-pixels": "It has more than the limit of {{limit, number}} pixels. Crop it to the barcode.",
  "error.too-many-passes": "It holds more than the limit of {{limit, number}} tickets. Import them a few at a time.",
  "error.too-many-boarding-legs":
    "It holds more than the limit of {{limit, number}} flights. Import them a few at a time.",
  "warning.pdf-font": "Some of the PDF’s text is in a font that could not be read. Compare the result with the PDF.",
  "warning.pdf-pictures_one": "Page {{pages}} has no text, so it was not read.",
  "warning.pdf-pictures_other": "Pages {{pages}} have no text, so they were not read.",
  "warning.barcode-time":
    "A boarding barcode gives the day of “{{title}}”, but not its time. Check the time in your trip.",
  "warning.ticket-size": "The file is over {{limit}} MB, so it is not attached as a ticket.",
  "warning.attachment-unread": "The attachment “{{name}}” names no booking, so it is left out.",
  "attach.stop": "Keep “{{name}}” as the ticket for",
  "attach.option": "{{date, day}} · {{title}}",
  "attach.choose": "Choose a stop…",
  "attach.button": "Attach",
  "attach.done": "Attached to {{title}}",
  "attach.elsewhere": "To keep it as a ticket, open its trip and drop the file there.",
} as const;
