import { msg } from '@wine-dark-sea/rules/core';
import { useRef, useState } from 'react';
import { HAS_SERVER } from '../../platform/app';
import { say, t } from '../../platform/language';
import { LOCAL } from '../../platform/saved-seats';
import { answerTo, request, takeSeat } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import type { Preview } from './preview.worker';
import { SeatChoice } from './SeatChoice';

type Reading = { file: File } & Preview;

/** In a worker, a long voyage cannot freeze the page, and the schema of every record stays out of the page's scripts. */
function previewOf(file: File): Promise<Preview> {
  const worker = new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Preview>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

async function read(file: File): Promise<Reading> {
  try {
    return { file, ...(await previewOf(file)) };
  } catch {
    return {
      file,
      problem: msg('file-not-fetched', 'That file could not be read. Check the connection, and choose it again.'),
    };
  }
}

export function OpenFile() {
  const input = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  function open(file: File, seat: string, alone: boolean) {
    const local = !HAS_SERVER || (alone && !navigator.onLine);
    const path = local ? `tables/${LOCAL}/file` : `files?seat=${seat}`;
    return takeSeat(
      `file:${file.size}:${file.lastModified}:${seat}`,
      (key) => answerTo(request('POST', path, key, file)),
      local,
    );
  }

  return (
    <>
      <Button look="quiet" onClick={() => input.current?.click()}>
        {t('Open a saved voyage')}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        aria-label={t('Saved voyage')}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that choosing the same file again after mending it is noticed.
          target.value = '';
          if (file) void read(file).then(setReading);
        }}
      />
      {reading && (
        <Dialog title={t('Open a saved voyage')} onClose={() => setReading(null)}>
          {reading.problem !== undefined ? (
            <p role="alert" className="warning">
              {reading.file.name}: {say(reading.problem)}
            </p>
          ) : (
            <>
              <p>
                {t('This voyage stands at {place}.', { place: say(reading.place) })}{' '}
                {!reading.alone &&
                  `${t('Opening it makes a new table with new links, and you are its keeper. Send the others its player link, and they can claim their seats.')} `}
                {reading.own
                  ? t('This file holds one player’s notes, plans and whispers, so it opens only at their seat.')
                  : t('Which is yours?')}
              </p>
              <SeatChoice seats={reading.seats} onSeat={(seat) => open(reading.file, seat, reading.alone)} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
