import { whereabouts } from '@wine-dark-sea/rules/voyage/phases';
import { useState } from 'react';
import { request, UNREACHABLE } from '../arrival/api';
import { Button } from '../look/Button';
import { showToast } from '../look/Toast';
import { useIsPlayer, useTableStore } from '../table/store';

/** Returns what to tell the player. */
async function save(): Promise<string> {
  const { id, secret, table } = useTableStore.getState();
  const response = await request('GET', `tables/${id}/file`, secret);
  if (!response.ok) return (await response.json()).reason;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = `The Wine Dark Sea - ${whereabouts(table)} - ${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return 'Saved. The file holds no links, private notes or hidden dice, and opens from the front page of any server.';
}

export function SaveVoyage() {
  const [busy, setBusy] = useState(false);
  if (!useIsPlayer()) return null;
  async function onClick() {
    if (busy) return;
    setBusy(true);
    showToast(await save().catch(() => UNREACHABLE.reason));
    setBusy(false);
  }
  return (
    <Button aria-busy={busy} onClick={onClick}>
      Save the voyage
    </Button>
  );
}
