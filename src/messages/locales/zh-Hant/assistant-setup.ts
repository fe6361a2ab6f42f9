import type { Chinese } from "../../catalogue.ts";
import type en from "../en/assistant-setup.ts";

export default {
  "error.assistant-provider": "WENDBOOK_ASSISTANT_PROVIDER 必須是下列之一：{{providers}}。",
  "error.assistant-model-variable": "請將 WENDBOOK_ASSISTANT_MODEL 設為助理所用模型的名稱。",
  "error.assistant-invalid-address": "請輸入伺服器位址，例如 http://localhost:11434/v1。位址不能包含密碼或查詢參數。",
  "error.assistant-invalid-key": "助理的金鑰含有空格或特殊字元，請重新複製。",
  "error.assistant-key-again": "供應商或位址已變更，請重新輸入金鑰。",
  "error.assistant-unencrypted": "這個位址會讓金鑰未經加密就透過網際網路傳送，請改用 https。",
  "error.assistant-offline": "已設定 WENDBOOK_OFFLINE，因此只能使用執行 Wendbook 這台電腦上的模型。",
  "error.assistant-from-environment": "助理是由 WENDBOOK_ASSISTANT 環境變數設定的，請在那裡修改。",
  "error.assistant-owner-only": "只有這個 Wendbook 的擁有者可以使用助理。",
  "error.assistant-daily-limit_other":
    "助理的每日額度已用完。請在 {{count}} 小時後再試，或請這個 Wendbook 的擁有者提高額度。",

  "error.assistant-key": "供應商拒絕了這把金鑰。請確認金鑰完整、仍然有效，且屬於這個供應商。",
  "error.assistant-credit": "供應商帳戶的餘額已用完。",
  "error.assistant-busy": "供應商忙碌中，或已達到速率上限。請一分鐘後再試。",
  "error.assistant-no-tools": "這個模型不會呼叫工具，而助理需要這項功能。請改選其他模型。",
  "error.assistant-unknown-model": "供應商沒有這個名稱的模型，請從清單中選擇。",
  "error.assistant-too-long": "這個要求對此模型來說太長。請減少天數，或改用較大的模型。",
  "error.assistant-address": "模型的位址有回應，但不是模型伺服器。請檢查位址，結尾通常是 /v1。",
  "error.assistant-unreachable": "模型的位址沒有回應。請檢查位址，並確認伺服器正在執行。",
  "error.assistant-timeout": "模型太久沒有回應，請再試一次。",
  "error.assistant-broken-reply": "模型的回覆中斷或無法讀取，請再試一次。",
  "error.assistant-provider-error": "供應商回傳錯誤 {{status}}。請再試一次，或改選其他模型。",
} satisfies Chinese<typeof en>;
