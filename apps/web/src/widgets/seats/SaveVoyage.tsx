import { nameOfSeat, whereabouts } from '@wine-dark-sea/rules/core';
import { useId, useState } from 'react';
import { download, HANDOVERS } from '../../platform/download';
import { say, t } from '../../platform/language';
import { request, useIsPlayer, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import css from './save.module.css';

const FILES = [
  {
    own: false,
    name: t('Save the voyage'),
    holds: t('For the table, and safe to share. It leaves out everyone’s notes, island plans and whispers.'),
  },
  {
    own: true,
    name: t('Save with my notes'),
    holds: t('For you alone. It adds your notes, island plans and whispers, and leaves out the other players’.'),
  },
];

/** Returns what to tell the player. */
async function save(own: boolean): Promise<string> {
  const { id, secret, seat, table } = useTableStore.getState();
  const response = await request('GET', `tables/${id}/file?own=${own}`, secret);
  if (!response.ok) return say(await response.json());
  const whose = own ? t('private to {player}', { player: nameOfSeat(table, seat ?? '') }) : t('for the table');
  const day = new Date().toISOString().slice(0, 10);
  const name = t('The Wine Dark Sea - {place} - {day} - {whose}.json', { place: whereabouts(table), day, whose });
  const handover = await download(await response.blob(), name);
  if (handover === 'declined') return HANDOVERS.declined;
  return t('{handovers} It is {whose}, and opens from the front page of any server.', {
    handovers: HANDOVERS[handover],
    whose,
  });
}

function SaveFile({ own, name, holds }: (typeof FILES)[number]) {
  const [busy, setBusy] = useState(false);
  const description = useId();
  async function onClick() {
    if (busy) return;
    setBusy(true);
    showToast(await save(own).catch(() => t('The file did not arrive whole, so nothing was saved. Try again.')));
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
    <section className={`inset ${css.files}`} aria-label={t('Saving')}>
      {FILES.map((file) => (
        <SaveFile key={file.name} {...file} />
      ))}
      <p className="muted small">
        {t('Neither file holds a link, or dice that are still hidden. Those are rolled again.')}
      </p>
    </section>
  );
}
