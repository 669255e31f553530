import { handOnKeeper, reissueSeat, removeSeat } from '@wine-dark-sea/rules/features/seats/keeper.commands';
import type { Seat } from '@wine-dark-sea/rules/model/records/seats';
import { keeperOnly } from '@wine-dark-sea/rules/state/seats.queries';
import { useState } from 'react';
import { newSecret } from '../../platform/secrets';
import { answerTo, request } from '../../session/api';
import { show } from '../../session/screen';
import { giveUpBerth } from '../../session/seat-cookie';
import { useScene, useTableStore } from '../../session/store';
import { Confirm } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { Act } from '../../widgets/commands/CommandButton';

const SECRETS_GO =
  'Their private notes, their prepared island and their whispers are erased for good, and a roll that they hold is voided. The present island’s plan stays with the GM.';

/** The keeper's powers over one seat. */
export function SeatPowers({ seat: { id: seat, name } }: { seat: Seat }) {
  const scene = useScene();
  const [key] = useState(newSecret);
  if (keeperOnly(scene, 'do this') || seat === scene.actor) return null;
  return (
    <Fold title={`Keeper’s powers over ${name}’s seat`}>
      <div className="row">
        <Act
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
        </Act>
        <Act
          rule={handOnKeeper}
          args={{ seat }}
          confirm={{
            question: `Make ${name} the keeper?`,
            warning: 'Only they can give the role back.',
            yes: 'Hand it on',
          }}
        >
          Make keeper
        </Act>
        <Act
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
        </Act>
      </div>
    </Fold>
  );
}

async function deleteTable(): Promise<void> {
  const { id: table, seat, secret } = useTableStore.getState();
  const answer = await answerTo(request('DELETE', `tables/${table}`, secret));
  if (!answer.ok) showToast(answer.reason);
  else if (seat) await giveUpBerth({ table, seat, key: secret });
}

export function DeleteTable() {
  if (keeperOnly(useScene(), 'do this')) return null;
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
