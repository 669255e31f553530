import { isKeeper, type Seat } from '@wine-dark-sea/rules/core';
import { handOnKeeper, reissueSeat, removeSeat } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { say, t } from '../../platform/language';
import { newSecret } from '../../platform/secrets';
import { answerTo, giveUpSeat, request, show, useRuleContext, useTableStore } from '../../session';
import { Confirm } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';

const SECRETS_GO = t(
  'Their private notes, their prepared island and their whispers are erased for good, and a roll that they hold is voided. The present island’s plan stays with the GM.',
);

/** The keeper's powers over one seat. */
export function SeatPowers({ seat: { id: seat, name } }: { seat: Seat }) {
  const ctx = useRuleContext();
  const [key] = useState(newSecret);
  if (!isKeeper(ctx) || seat === ctx.actor) return null;
  return (
    <Fold title={t('Keeper’s powers over {name}’s seat', { name })}>
      <div className="row">
        <CommandButton
          rule={reissueSeat}
          args={{ seat, key }}
          onDone={() => show({ kind: 'seat-link', seat, secret: key })}
          confirm={{
            question: t('Is {name} locked out?', { name }),
            warning: t('Their old link stops working. {warning} The table is told.', { warning: SECRETS_GO }),
            yes: t('Make the new link'),
          }}
        >
          {t('New seat link')}
        </CommandButton>
        <CommandButton
          rule={handOnKeeper}
          args={{ seat }}
          confirm={{
            question: t('Make {name} the keeper?', { name }),
            warning: t('Only they can give the role back.'),
            yes: t('Hand it on'),
          }}
        >
          {t('Make keeper')}
        </CommandButton>
        <CommandButton
          rule={removeSeat}
          args={{ seat }}
          look="danger"
          confirm={{
            question: t('Remove {name}?', { name }),
            warning: t(
              'They are cut off at once, and others play their characters. {warning} If they are the GM, you take that role. The player link is renewed. They also know the spectator link, which you can renew under Invite.',
              { warning: SECRETS_GO },
            ),
            yes: t('Remove the seat'),
          }}
        >
          {t('Remove')}
        </CommandButton>
      </div>
    </Fold>
  );
}

async function deleteTable(): Promise<void> {
  const { id: table, seat, secret } = useTableStore.getState();
  const answer = await answerTo(request('DELETE', `tables/${table}`, secret));
  if (!answer.ok) showToast(say(answer));
  else if (seat) await giveUpSeat({ table, seat, key: secret });
}

export function DeleteTable() {
  if (!isKeeper(useRuleContext())) return null;
  return (
    <Confirm
      look="danger"
      question={t('Delete this table?')}
      warning={t(
        'The whole voyage goes, for everyone, and cannot be brought back. Save it to a file first if you may want it.',
      )}
      yes={t('Delete it for good')}
      onConfirm={() => void deleteTable()}
    >
      {t('Delete the table')}
    </Confirm>
  );
}
