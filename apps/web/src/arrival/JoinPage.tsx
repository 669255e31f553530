import type { Invitation } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { useEffect, useState } from 'react';
import { buttonClass } from '../look/Button';
import { fragmentFor } from './address';
import { post, takeSeat } from './api';
import css from './arrival.module.css';
import { Adrift, Doorway } from './Doorway';
import { NameForm } from './NameForm';
import { berths } from './voyages';

export function JoinPage({ table, invite }: { table: string; invite: string }) {
  const [invitation, setInvitation] = useState<Answer<Invitation> | null>(null);
  useEffect(() => {
    void post<Invitation>(`tables/${table}/invitation`, { invite }).then(setInvitation);
  }, [table, invite]);

  const held = berths().filter((berth) => berth.table === table);
  const shut = invitation && !invitation.ok && !invitation.resend ? invitation.reason : null;
  if (shut && held.length === 0) return <Adrift reason={shut} />;

  return (
    <Doorway>
      <p className={css.lead}>
        You are invited on the last voyage of Odysseus, a story that you tell together. There are no rules to read
        first.
      </p>
      <p className="muted">
        {invitation?.ok ? `Aboard: ${listed(invitation.players)} · ${invitation.place}` : '\u00a0'}
      </p>
      {held.map(({ seat, name }, index) => (
        <a key={seat} href={fragmentFor('table', table, seat)} className={buttonClass(index ? 'plain' : 'gold')}>
          Return to your seat as {name}
        </a>
      ))}
      {held.length > 0 && <p className="muted">{shut ?? 'Or take another seat, for someone else at this computer.'}</p>}
      {!shut && (
        <NameForm
          action="Join the voyage"
          look={held.length ? 'plain' : 'gold'}
          onName={(name) => takeSeat(`join:${table}`, (key) => post(`tables/${table}/seats`, { invite, name, key }))}
        />
      )}
    </Doorway>
  );
}
