import type { Answer } from '@wine-dark-sea/protocol/socket';
import { nameOfSeat, need } from '@wine-dark-sea/rules/core';
import { checkRule, handOnGm, type Reach, rewind } from '@wine-dark-sea/rules/features';
import { useEffect, useState } from 'react';
import { say, t } from '../../platform/language';
import { answerTo, closeOverlay, request, session, useEntries, useRuleContext, useTableStore } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { EntryView } from '../chronicle/EntryView';

const KEPT = t(
  'Scores, sheets and conflicts go back to how they stood, and a figure who goes takes their portrait with them. The seats, the chat and the other pictures stay as they are.',
);

const STARTS = {
  opening: t('To where the file was opened'),
  landfall: t('To the start of the island'),
  sailing: t('To the start of the voyage'),
};

/** Asked once, so that the list does not move under the pointer as others play on. */
function useReach(): Answer<Reach> | null {
  const [reach, setReach] = useState<Answer<Reach> | null>(null);
  const live = useTableStore(({ link }) => link === 'live');
  useEffect(() => {
    const { id, secret } = useTableStore.getState();
    if (!live) return;
    void answerTo<Reach>(request('GET', `tables/${id}/rewinds`, secret)).then(async (answer) => {
      const first = answer.ok && answer.before[0];
      if (first) await session().readBackUntil((held) => held.some(({ id }) => id === first));
      setReach(answer);
    });
  }, [live]);
  return reach;
}

export default function Rewind() {
  const ctx = useRuleContext();
  const reach = useReach();
  const { before = [], start = null } = reach?.ok ? reach : {};
  const since = useEntries()
    .filter(({ id, kind }) => before.includes(id) && kind !== 'charting')
    .reverse();
  // A rewind never moves the GM's role, so after a reckoning that is a second command.
  const { island, phase } = need(ctx.table, 'voyage');
  const host = island && phase === 'sea' ? need(ctx.table, 'island', island).gm : ctx.actor;
  const [handsBack, setHandsBack] = useState(true);
  const owed = host !== ctx.actor && ctx.table.seat.has(host);
  function done(): void {
    if (owed && handsBack) void session().send(handOnGm, { seat: host });
    closeOverlay();
  }
  const refusal = checkRule(ctx, rewind, { before: null }) ?? (reach?.ok === false ? reach : null);
  const lead = start
    ? t('Go back to just before any of these. A roll is undone whole, and its dice are gathered again. {kept}', {
        kept: KEPT,
      })
    : reach
      ? t(
          'There is nothing to rewind yet. A rewind goes no further than the last landfall, or the opening of a saved file.',
        )
      : t('Reading the chronicle…');
  const confirm = (question: string, count: number) => ({
    question,
    warning: count
      ? t(
          'This erases at least {count, plural, one {# entry} other {# entries}}, whoever wrote them, and cannot itself be undone. {kept}',
          { count, kept: KEPT },
        )
      : t('This erases all that has happened since, whoever wrote them, and cannot itself be undone. {kept}', {
          kept: KEPT,
        }),
    yes: t('Rewind the story'),
  });
  return (
    <Dialog title={t('Rewind')} onClose={closeOverlay}>
      <p className={refusal ? 'warning' : 'muted'}>{say(refusal) ?? lead}</p>
      {!refusal && start && (
        <>
          {owed && (
            <Tick checked={handsBack} onChange={setHandsBack}>
              {t('Then make {player} the GM again, whose island it was', { player: nameOfSeat(ctx.table, host) })}
            </Tick>
          )}
          <ol className="stack" aria-label={t('Newest first')}>
            {since.map((entry, index) => (
              <li key={entry.id} className="inset spread">
                <div>
                  <EntryView entry={entry} />
                </div>
                <CommandButton
                  rule={rewind}
                  args={{ before: entry.id }}
                  confirm={confirm(t('Rewind to before this?'), index + 1)}
                  onDone={done}
                >
                  {t('Before this')}
                </CommandButton>
              </li>
            ))}
          </ol>
          <div className="row">
            <CommandButton
              rule={rewind}
              args={{ before: null }}
              look="danger"
              confirm={confirm(t('Rewind to the start?'), since.length)}
              onDone={done}
            >
              {STARTS[start]}
            </CommandButton>
          </div>
        </>
      )}
    </Dialog>
  );
}
