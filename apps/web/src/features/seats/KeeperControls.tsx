import { keeperOnly, type Seat } from '@wine-dark-sea/rules/core';
import { handOnKeeper, reissueSeat, removeSeat } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { newSecret } from '../../platform/secrets';
import { answerTo, giveUpSeat, request, show, useRuleContext, useTableStore } from '../../session';
import { Confirm } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';

const SECRETS_GO =
  'Their private notes, their prepared island and their whispers are erased for good, and a roll that they hold is voided. The present island’s plan stays with the GM.';

/** The keeper's powers over one seat. */
export function SeatPowers({ seat: { id: seat, name } }: { seat: Seat }) {
  const ctx = useRuleContext();
  const [key] = useState(newSecret);
  if (keeperOnly(ctx, 'do this') || seat === ctx.actor) return null;
  return (
    <Fold title={`Keeper’s powers over ${name}’s seat`}>
      <div className="row">
        <CommandButton
          rule={reissueSeat}
          args={{ seat, key }}
          onDone={() => show({ kind: 'seat-link', seat, secret: key })}
          confirm={{
            question: `Is ${name} locked out?`,
            warning: `Their old link stops working. ${SECRETS_GO} The table is told.`,
            yes: 'Make the new link',
          }}
        >
          New seat link
        </CommandButton>
        <CommandButton
          rule={handOnKeeper}
          args={{ seat }}
          confirm={{
            question: `Make ${name} the keeper?`,
            warning: 'Only they can give the role back.',
            yes: 'Hand it on',
          }}
        >
          Make keeper
        </CommandButton>
        <CommandButton
          rule={removeSeat}
          args={{ seat }}
          look="danger"
          confirm={{
            question: `Remove ${name}?`,
            warning: `They are cut off at once, and others play their characters. ${SECRETS_GO} If they are the GM, you take that role. The player link is renewed. They also know the spectator link, which you can renew under Invite.`,
            yes: 'Remove the seat',
          }}
        >
          Remove
        </CommandButton>
      </div>
    </Fold>
  );
}

async function deleteTable(): Promise<void> {
  const { id: table, seat, secret } = useTableStore.getState();
  const answer = await answerTo(request('DELETE', `tables/${table}`, secret));
  if (!answer.ok) showToast(answer.reason);
  else if (seat) await giveUpSeat({ table, seat, key: secret });
}

export function DeleteTable() {
  if (keeperOnly(useRuleContext(), 'do this')) return null;
  return (
    <Confirm
      look="danger"
      question="Delete this table?"
      warning="The whole voyage goes, for everyone, and cannot be brought back. Save it to a file first if you may want it."
      yes="Delete it for good"
      onConfirm={() => void deleteTable()}
    >
      Delete the table
    </Confirm>
  );
}
