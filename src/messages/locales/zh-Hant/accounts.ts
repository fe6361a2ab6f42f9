import type { Chinese } from "../../catalogue.ts";
import type en from "../en/accounts.ts";

export default {
  "error.signed-out": "請先登入。",
  "error.accounts-off": "這個伺服器沒有啟用登入。",
  "error.wrong-password": "電子郵件地址或密碼不正確。",
  "error.too-many-attempts_other": "嘗試次數太多，請在 {{count}} 分鐘後再試。",
  "error.password-length": "密碼長度須為 {{least}} 到 {{most}} 個字元。",
  "error.not-an-email": "這看起來不是電子郵件地址。",
  "error.email-taken": "這個地址已經有帳號了，請直接登入。",
  "error.invitation-unusable": "這個連結已被使用、已過期或已撤回。請索取新的連結。",
  "error.founder-stays": "旅行的建立者會一直是擁有者。",
  "error.no-such-member": "這個人不在這趟旅行的成員裡。",
  "error.no-such-token": "這個權杖已經撤銷了。",
} satisfies Chinese<typeof en>;
