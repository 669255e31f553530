import { need } from '../engine';
import type { Transaction } from '../engine/transaction';
import { msg } from '../lib';

export function giveVulnerability(tx: Transaction, who: string, words: string): void {
  const character = need(tx.table, 'character', who);
  tx.put({ ...character, vulnerabilities: [...character.vulnerabilities, { id: tx.env.newId(), words }] });
  tx.notice(
    'vulnerability',
    msg('vulnerable', '{name} {name, select, many {are} other {is}} vulnerable: “{words}”.', {
      name: character.name,
      words,
    }),
  );
}
