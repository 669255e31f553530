import { msg, type Refusal, refuse } from '@wine-dark-sea/rules/core';
import type { Command } from '@wine-dark-sea/rules/game';

function isWithdrawal({ rule, args }: Command): boolean {
  return rule.type === 'story.mend' && 'text' in args && args.text === '';
}

export function checkSpace(bytes: number, tableMb: number, command: Command): Refusal | null {
  if (bytes < tableMb * 1024 * 1024 || command.rule.whenFull || isWithdrawal(command)) return null;
  return refuse(
    msg(
      'table-stored-mb',
      'This table has stored its {tableMb} MB. Make room by deleting pictures, notes or long passages, or ask the host for more.',
      { tableMb },
    ),
  );
}
