import type {
  AgentsReply,
  ConsentReply,
  FeedReply,
  HomeNetworkReply,
  InvitationReply,
  NewAccount,
  SharingReply,
} from "../../../api/accounts.ts";
import type { Role, Visibility } from "../../../trip/records/roles.ts";
import { ask, send, tripUrl } from "./client.ts";

type Done = Promise<unknown>;

export const requests = {
  signIn: (email: string, password: string): Done => send("POST", "/api/session", { email, password }),
  signOut: (): Done => send("DELETE", "/api/session"),
  createFirstAccount: (account: NewAccount): Done => send("POST", "/api/account", account),
  homeNetwork: (): Promise<HomeNetworkReply> => ask("GET", "/api/home-network"),
  setHomeNetwork: (on: boolean): Done => send("PUT", "/api/home-network", { on }),
  rename: (name: string): Done => send("PUT", "/api/account", { name }),
  changePassword: (current: string, password: string): Done =>
    send("PUT", "/api/account/password", { current, password }),
  invitation: (secret: string): Promise<InvitationReply> => ask("POST", "/api/invitation", { secret }),
  join: (secret: string, account?: NewAccount): Promise<{ slug?: string }> =>
    ask("POST", "/api/invitation/accept", { secret, account }),
  sharing: (slug: string): Promise<SharingReply> => ask("GET", tripUrl(slug, "/sharing")),
  setRole: (slug: string, id: string, role: Role): Done => send("PUT", tripUrl(slug, `/members/${id}`), { role }),
  removeMember: (slug: string, id: string): Done => send("DELETE", tripUrl(slug, `/members/${id}`)),
  invite: (slug: string, role: Role): Promise<{ path: string }> => ask("POST", tripUrl(slug, "/invitations"), { role }),
  withdraw: (slug: string, id: string): Done => send("DELETE", tripUrl(slug, `/invitations/${id}`)),
  setRecommendationsVisibility: (slug: string, visibility: Visibility): Done =>
    send("PUT", `/api/recommendations/${slug}/visibility`, { visibility }),
  setVisibility: (slug: string, visibility: Visibility): Done =>
    send("PUT", tripUrl(slug, "/visibility"), { visibility }),
  feed: (slug: string): Promise<FeedReply> => ask("GET", tripUrl(slug, "/feed")),
  renewFeed: (slug: string): Done => send("POST", tripUrl(slug, "/feed")),
  revokeFeed: (slug: string): Done => send("DELETE", tripUrl(slug, "/feed")),
  agents: (): Promise<AgentsReply> => ask("GET", "/api/agents"),
  createToken: (name: string, trip?: string): Promise<{ id: string; token: string }> =>
    ask("POST", "/api/agents", { name, trip }),
  revokeAgent: (id: string): Done => send("DELETE", `/api/agents/${id}`),
  consent: (query: string): Promise<ConsentReply> => ask("POST", "/api/consent", { query }),
  answer: (query: string, allow: boolean, trip?: string): Promise<{ redirect: string }> =>
    ask("POST", "/api/consent/answer", { query, allow, trip }),
};
