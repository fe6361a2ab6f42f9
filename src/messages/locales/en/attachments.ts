export default {
  "error.attachment-type": "This file is not a JPEG, PNG, WebP or PDF, or it is incomplete.",
  "error.attachment-size": "This file is over {{limit}} MB.",
  "error.attachment-id": "An attachment’s id is 8 to 64 letters, digits, hyphens or underscores.",
  "error.no-such-attachment": "This file is not here. It may have been erased.",
  "error.not-a-photo": "This file is not a picture that this browser can read.",
} as const;
