export default {
  "error.attachment-type": "This file is not a JPEG, PNG, WebP, PDF or Wallet pass, or it is incomplete.",
  "error.attachment-size": "This file is over {{limit}} MB.",
  "error.attachment-id": "An attachment’s id is 8 to 64 letters, digits, hyphens or underscores.",
  "error.no-such-attachment": "This file is not here. It may have been erased.",
  "error.not-a-photo": "This file is not a picture that this browser can read.",
  "attachments.left-out_one":
    "An exported file does not hold this trip's one ticket or photo. A backup of the server does.",
  "attachments.left-out_other":
    "An exported file does not hold this trip's {{count}} tickets and photos. A backup of the server does.",
  "warning.attachments-absent_one": "The file names a ticket or photo, but does not hold it. Add it again afterwards.",
  "warning.attachments-absent_other":
    "The file names {{count}} tickets and photos, but does not hold them. Add them again afterwards.",
} as const;
