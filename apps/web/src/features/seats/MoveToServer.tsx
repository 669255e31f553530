import type { Seated } from '@wine-dark-sea/protocol/http';
import { useState } from 'react';
import { HAS_SERVER } from '../../platform/app';
import { say, t } from '../../platform/language';
import { copyDrafts, forgetSeat } from '../../platform/saved-seats';
import { answerTo, closeOverlay, request, takeSeat, useScreen, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { SaveVoyage } from '../../widgets/seats/SaveVoyage';

/** The copy in this browser goes only once the server has the whole of it, and the new seat is saved. */
async function move(): Promise<string | null> {
  const { id, secret, seat } = useTableStore.getState();
  const saved = await request('GET', `tables/${id}/file?own=true`, secret);
  if (!saved.ok || !seat) return say(await saved.json());
  const file = await saved.blob();
  // A second try is for the same table only if the voyage has not been played on since.
  const problem = await takeSeat(`move:${id}:${file.size}`, async (key) => {
    const answer = await answerTo<Seated>(request('POST', 'files', key, file));
    if (!answer.ok) return answer;
    copyDrafts({ table: id, seat }, answer.table);
    useScreen.setState({ inviteAt: answer.table });
    return answer;
  });
  if (problem) return problem;
  await request('DELETE', `tables/${id}`, secret);
  forgetSeat({ table: id, seat });
  return null;
}

/** Takes the place of any link, at a table that is kept in this browser. */
export function MoveToServer() {
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function onClick() {
    if (busy) return;
    setBusy(true);
    setProblem(await move());
    setBusy(false);
  }

  return (
    <Dialog title={t('This voyage is on this device')} onClose={closeOverlay}>
      <p>
        {HAS_SERVER
          ? t(
              'To invite a friend, or to play on another device, move it to the server. It keeps its whole story, and will then need a connection.',
            )
          : t(
              'This site has no server. To invite a friend, save the voyage, and open that file on a server’s front page.',
            )}
      </p>
      {HAS_SERVER ? (
        <Button look="gold" aria-busy={busy} onClick={() => void onClick()}>
          {t('Move it to the server')}
        </Button>
      ) : (
        <SaveVoyage />
      )}
      {problem && (
        <p role="alert" className="warning">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
