import { PASSWORD_HEADER } from '@wine-dark-sea/protocol/http';
import type { Refused } from '@wine-dark-sea/protocol/socket';
import { say } from '../platform/language';
import { localStore } from '../platform/storage';
import { askPassword } from '../ui/Password';

const KEY = 'start-password';

/** The host's own link, `#/start/PASSWORD`, leaves its password here and opens the front page. */
export function keepLinkedPassword(): void {
  const [, password] = /^#\/start\/([\w%.~!*'()-]+)/.exec(location.hash) ?? [];
  if (!password) return;
  localStore.write(KEY, password);
  location.replace('#/');
}

/** Sends a request that starts a table, and again with each password that the player gives while it is refused for one. */
export async function withPassword(send: (headers: Record<string, string>) => Promise<Response>): Promise<Response> {
  for (;;) {
    const encoded = localStore.read<string>(KEY);
    const response = await send(encoded ? { [PASSWORD_HEADER]: encoded } : {});
    const refusal: Refused | null = response.status === 401 ? await response.clone().json() : null;
    const typed = refusal?.code.startsWith('password-') ? await askPassword(say(refusal)) : null;
    if (typed === null) return response;
    localStore.write(KEY, encodeURIComponent(typed));
  }
}
