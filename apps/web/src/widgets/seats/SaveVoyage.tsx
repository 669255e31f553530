import { nameOfSeat, whereabouts } from '@wine-dark-sea/rules/core';
import { useId, useState } from 'react';
import { download, HANDOVERS } from '../../platform/download';
import { request, useIsPlayer, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import css from './save.module.css';

const FILES = [
  {
    own: false,
    name: 'Save the voyage',
    holds: 'For the table, and safe to share. It leaves out everyone’s notes, island plans and whispers.',
  },
  {
    own: true,
    name: 'Save with my notes',
    holds: 'For you alone. It adds your notes, island plans and whispers, and leaves out the other players’.',
  },
];

/** Returns what to tell the player. */
async function save(own: boolean): Promise<string> {
  const { id, secret, seat, table } = useTableStore.getState();
  const response = await request('GET', `tables/${id}/file?own=${own}`, secret);
  if (!response.ok) return (await response.json()).reason;
  const whose = own ? `private to ${nameOfSeat(table, seat ?? '')}` : 'for the table';
  const day = new Date().toISOString().slice(0, 10);
  const name = `The Wine Dark Sea - ${whereabouts(table)} - ${day} - ${whose}.json`;
  const handover = await download(await response.blob(), name);
  if (handover === 'declined') return HANDOVERS.declined;
  return `${HANDOVERS[handover]} It is ${whose}, and opens from the front page of any server.`;
}

function SaveFile({ own, name, holds }: (typeof FILES)[number]) {
  const [busy, setBusy] = useState(false);
  const description = useId();
  async function onClick() {
    if (busy) return;
    setBusy(true);
    showToast(await save(own).catch(() => 'The file did not arrive whole, so nothing was saved. Try again.'));
    setBusy(false);
  }
  return (
    <div>
      <Button aria-busy={busy} aria-describedby={description} onClick={onClick}>
        {name}
      </Button>
      <p id={description} className="muted small">
        {holds}
      </p>
    </div>
  );
}

export function SaveVoyage() {
  if (!useIsPlayer()) return null;
  return (
    <section className={`inset ${css.files}`} aria-label="Saving">
      {FILES.map((file) => (
        <SaveFile key={file.name} {...file} />
      ))}
      <p className="muted small">Neither file holds a link, or dice that are still hidden. Those are rolled again.</p>
    </section>
  );
}
