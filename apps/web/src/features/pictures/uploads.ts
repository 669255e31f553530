import { SUBJECT_HEADER } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { Subject } from '@wine-dark-sea/rules/core';
import { create } from 'zustand';
import { say, t } from '../../platform/language';
import { home } from '../../platform/routes';
import { isLocal } from '../../platform/saved-seats';
import { newSecret } from '../../platform/secrets';
import { request as ask } from '../../session';
import { answerTo } from '../../session/api';
import { useTableStore } from '../../session/store';
import { showToast } from '../../ui/Toast';
import { scaleDown } from './scale';

const LONGEST = { portrait: 640, handout: 1600 };
const PATIENCE_MS = 90_000;

/** A picture on its way. It keeps its id through every try, so that a lost answer cannot make two of it. */
export type Upload = {
  id: string;
  /** Null until it has been scaled down, and if it could not be. */
  blob: Blob | null;
  /** How much has gone, from 0 to 1, while it is being sent. */
  sent: number | null;
  problem: string | null;
};

// Kept outside the components, since another player's move can change the stage in the middle of an upload.
const useUploads = create<Record<string, Upload | undefined>>(() => ({}));

function slotOf(of: Subject): string {
  const { id, seat } = useTableStore.getState();
  return `${id} ${seat} ${of.type === 'portrait' ? of.character : of.island}`;
}

/** Does nothing, and says so, if the upload has since been discarded or replaced. */
function update(slot: string, id: string, fields: Partial<Upload> | null): boolean {
  const upload = useUploads.getState()[slot];
  if (upload?.id !== id) return false;
  useUploads.setState({ [slot]: fields ? { ...upload, ...fields } : undefined });
  return true;
}

/** Not fetch, which cannot say how much of a body has gone. */
function put(picture: string, of: Subject, blob: Blob, onProgress: (sent: number) => void): Promise<Answer> {
  const { id, secret } = useTableStore.getState();
  if (isLocal(id))
    return answerTo(ask('PUT', `tables/${id}/pictures/${picture}?${new URLSearchParams(of)}`, secret, blob));
  const request = new XMLHttpRequest();
  request.open('PUT', new URL(`api/tables/${id}/pictures/${picture}`, home()));
  request.setRequestHeader('Authorization', `Bearer ${secret}`);
  request.setRequestHeader(SUBJECT_HEADER, String(new URLSearchParams(of)));
  request.timeout = PATIENCE_MS;
  request.upload.onprogress = ({ loaded }) => onProgress(loaded / blob.size);
  const ended = new Promise((done) => request.addEventListener('loadend', done));
  request.send(blob);
  // A request that failed has the status 0, which no Response can have, and so it counts as unreachable.
  return answerTo(ended.then(() => new Response(request.responseText, { status: request.status })));
}

export function useUpload(of: Subject) {
  const slot = slotOf(of);

  /** Resolves with whether the file is now ready to send. */
  async function prepare(file: Blob): Promise<boolean> {
    const id = newSecret();
    useUploads.setState({ [slot]: { id, blob: null, sent: null, problem: null } });
    const { value, refusal } = await scaleDown(file, LONGEST[of.type]);
    return update(slot, id, { blob: value, problem: say(refusal) ?? null }) && !refusal;
  }

  /** Resolves with whether the table has it. */
  async function send(): Promise<boolean> {
    const upload = useUploads.getState()[slot];
    if (!upload?.blob || upload.sent !== null) return false;
    const { id, blob } = upload;
    update(slot, id, { sent: 0, problem: null });
    const answer = await put(id, of, blob, (sent) => update(slot, id, { sent }));
    update(slot, id, answer.ok ? null : { sent: null, problem: say(answer) });
    // With its window closed, nothing else would say so.
    if (!answer.ok && !document.querySelector('dialog[open]'))
      showToast(t('The picture was not added. {reason}', { reason: say(answer) }));
    return answer.ok;
  }

  const discard = () => useUploads.setState({ [slot]: undefined });
  return { upload: useUploads((uploads) => uploads[slot]), prepare, send, discard };
}
