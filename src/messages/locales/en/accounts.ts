export default {
  "error.signed-out": "Sign in to continue.",
  "error.accounts-off": "This server has no sign-in.",
  "error.wrong-password": "That email address and password do not match.",
  "error.too-many-attempts_one": "Too many attempts. Try again in a minute.",
  "error.too-many-attempts_other": "Too many attempts. Try again in {{count}} minutes.",
  "error.password-length": "A password needs from {{least}} to {{most}} characters.",
  "error.not-an-email": "That does not look like an email address.",
  "error.email-taken": "An account with that address exists. Sign in with it instead.",
  "error.invitation-unusable": "This link has been used, has expired or was withdrawn. Ask for a new one.",
  "error.founder-stays": "Whoever made a trip stays its owner.",
  "error.no-such-member": "That person is not on this trip.",
  "error.no-such-token": "That token has already been revoked.",
} as const;
