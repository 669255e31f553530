import { handOnKeeper, reissueSeat, removeSeat } from '@wine-dark-sea/rules/seats/keeping';
import type { Seat } from '@wine-dark-sea/rules/seats/records';
import { keeperOnly } from '@wine-dark-sea/rules/seats/seats';
import { useState } from 'react';
import { answerTo, request } from '../arrival/api';
import { giveUpBerth } from '../arrival/recall';
import { newSecret } from '../arrival/secrets';
import { Confirm } from '../look/Dialog';
import { Fold } from '../look/fields';
import { showToast } from '../look/Toast';
import { Act } from '../table/Act';
import { show } from '../table/screen';
import { useScene, useTableStore } from '../table/store';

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
