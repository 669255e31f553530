import type { Draft } from '../table/draft';
import { need } from '../table/table';

export function afflict(draft: Draft, who: string, words: string): void {
  const character = need(draft.table, 'character', who);
  draft.put({ ...character, vulnerabilities: [...character.vulnerabilities, { id: draft.env.newId(), words }] });
  draft.notice('vulnerability', `${character.name} is vulnerable: “${words}”.`);
}
