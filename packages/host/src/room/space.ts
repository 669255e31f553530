import { type Refusal, refuseIf } from '@wine-dark-sea/rules/core';
import type { Command } from '@wine-dark-sea/rules/game';
import { MB } from '../../../../apps/server/src/lib/limits';

/** These keep people safe, shut someone out, or make room. */
const EVEN_WHEN_FULL = /^((safety|keeper|undo)\..*|(note|oracle|thread|picture)\.(delete|discard|remove))$/;

function isWithdrawal({ rule, args }: Command): boolean {
  return rule.type === 'story.mend' && 'text' in args && args.text === '';
}

export function checkSpace(bytes: number, tableMb: number, command: Command): Refusal | null {
  return refuseIf(
    bytes >= tableMb * MB && !EVEN_WHEN_FULL.test(command.rule.type) && !isWithdrawal(command),
    `This table has stored its ${tableMb} MB. Make room by deleting pictures, notes or long passages, or ask the host for more.`,
  );
}
