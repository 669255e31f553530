import { need } from '../engine/table';
import type { Draft } from '../engine/transaction';

export function afflict(draft: Draft, who: string, words: string): void {
  const character = need(draft.table, 'character', who);
  draft.put({ ...character, vulnerabilities: [...character.vulnerabilities, { id: draft.env.newId(), words }] });
  draft.notice('vulnerability', `${character.name} is vulnerable: “${words}”.`);
}
