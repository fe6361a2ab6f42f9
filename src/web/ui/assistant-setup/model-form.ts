// The values of the setup form, and the request that they stand for.
import type { AssistantStatusReply, ModelServerRequest } from "../../../api/assistant-settings.ts";

interface Preset {
  provider: ModelServerRequest["provider"];
  /** The address that the field starts with. A hosted provider has no such field. */
  url?: string;
  /** Where a hosted provider gives out keys. */
  keysAt?: string;
}

export const CHOICES = ["anthropic", "openai", "google", "ollama", "other"] as const;
export type Choice = (typeof CHOICES)[number];

export const PRESETS: Record<Choice, Preset> = {
  anthropic: { provider: "anthropic", keysAt: "console.anthropic.com" },
  openai: { provider: "openai", keysAt: "platform.openai.com" },
  google: { provider: "google", keysAt: "aistudio.google.com" },
  ollama: { provider: "openai-compatible", url: "http://localhost:11434/v1" },
  other: { provider: "openai-compatible", url: "" },
};

/** It holds a key, so it must not be kept as a draft. */
export interface ModelForm {
  choice: Choice;
  url: string;
  key: string;
  model: string;
}

export function emptyForm(choice: Choice): ModelForm {
  return { choice, url: PRESETS[choice].url ?? "", key: "", model: "" };
}

export function savedForm({ provider, model = "", setup }: AssistantStatusReply): ModelForm {
  if (!provider) return emptyForm(setup?.offline ? "ollama" : "anthropic");
  const url = setup?.url ?? "";
  const server = url.includes(":11434/") && !setup?.hasKey ? "ollama" : "other";
  return { choice: provider === "openai-compatible" ? server : provider, url, key: "", model };
}

/** Whether an empty key field means the saved key. It does only at the provider and address that it was saved with. */
export function keepsKey({ choice, url }: ModelForm, { provider, setup }: AssistantStatusReply): boolean {
  return setup?.hasKey === true && PRESETS[choice].provider === provider && url.trim() === setup.url;
}

export function serverOf(form: ModelForm, status: AssistantStatusReply): ModelServerRequest {
  const key = form.key || (keepsKey(form, status) ? undefined : "");
  return { provider: PRESETS[form.choice].provider, url: form.url, key };
}
