export default {
  "error.assistant-provider": "WENDBOOK_ASSISTANT_PROVIDER must be one of these: {{providers}}.",
  "error.assistant-model-variable": "Set WENDBOOK_ASSISTANT_MODEL to the name of the assistant's model.",
  "error.assistant-invalid-address":
    "Enter the server's address, such as http://localhost:11434/v1. It cannot include a password or a query.",
  "error.assistant-invalid-key": "The assistant's key has a space or an unusual character in it. Copy it again.",
  "error.assistant-key-again": "The provider or address has changed, so enter the key again.",
  "error.assistant-unencrypted": "This address would send the key over the internet unencrypted. Use https.",
  "error.assistant-offline": "WENDBOOK_OFFLINE is set, so only a model on the computer that runs Wendbook can be used.",
  "error.assistant-from-environment": "The WENDBOOK_ASSISTANT variables set up the assistant. Change it there.",
  "error.assistant-owner-only": "Only the owner of this Wendbook can use its assistant.",
  "error.assistant-daily-limit_one":
    "The assistant's daily limit is used up. Try again in an hour, or ask the owner of this Wendbook to raise it.",
  "error.assistant-daily-limit_other":
    "The assistant's daily limit is used up. Try again in {{count}} hours, or ask the owner of this Wendbook to raise it.",

  "error.assistant-key": "The provider refused the key. Check that it is complete, active and for this provider.",
  "error.assistant-credit": "The account with the provider has run out of credit.",
  "error.assistant-busy": "The provider is busy, or its rate limit was reached. Try again in a minute.",
  "error.assistant-no-tools": "This model does not call tools, which the assistant needs. Choose another model.",
  "error.assistant-unknown-model": "The provider has no model with this name. Choose one from its list.",
  "error.assistant-too-long": "The request is too long for this model. Ask about fewer days, or use a larger model.",
  "error.assistant-address":
    "Something answered at the model's address, but not a model server. Check the address: it usually ends in /v1.",
  "error.assistant-unreachable": "Nothing answered at the model's address. Check it, and that the server is running.",
  "error.assistant-timeout": "The model took too long to answer. Try again.",
  "error.assistant-broken-reply": "The model's reply broke off or could not be read. Try again.",
  "error.assistant-provider-error": "The provider answered with error {{status}}. Try again, or choose another model.",
} as const;
