import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { readPack } from '@wine-dark-sea/protocol/files/pack';
import { isAlone, isOver, nameOfSeat, type Pack, type PackIsland, type Plan, planOf } from '@wine-dark-sea/rules/core';
import { BLANK_PLAN, preparedPlanOf } from '@wine-dark-sea/rules/features';
import { useEffect, useRef, useState } from 'react';
import { bytesOf } from '../../offline/bytes';
import { changePack, shelvedPacks } from '../../offline/shelf';
import { download, HANDOVERS } from '../../platform/download';
import { asWritten, say, t } from '../../platform/language';
import { isLocal } from '../../platform/saved-seats';
import { closeOverlay, useRuleContext, useTableStore } from '../../session';
import { useDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { Confirm, Dialog } from '../../ui/Dialog';
import { showToast } from '../../ui/Toast';
import { UNKEPT, WRITING } from '../oracle/draft-keys';
import { BLANK_FIGURE } from '../oracle/Inhabitants';
import { offerDraft } from '../oracle/plan-draft';
import { About } from './About';
import { changeOwnPack, ownPackId, shelve } from './own-pack';
import { Writer, type Writing } from './Writer';

const NEW_PLAN: Plan = { ...BLANK_PLAN, inhabitants: [BLANK_FIGURE], temptation: BLANK_PLAN.danger };

type Shelf = { change(work: Promise<void>): Promise<boolean>; write(writing: Writing): void };

function PlayNext({ pack, island }: { pack: Pack; island: PackIsland }) {
  const { table, actor } = useRuleContext();
  const [unkept] = useDraft<Plan | null>(UNKEPT, null);
  const draft = unkept ?? preparedPlanOf(table, actor)?.plan;
  if (isAlone(table) || isOver(table)) return null;
  return (
    <Confirm
      look="quiet"
      aria-label={t('Play {island} next', { island: island.name })}
      question={t('Replace your next island?')}
      warning={t('You have {draft} ready. Whatever you have written in it cannot be brought back.', {
        draft: draft?.name.trim() || t('an island'),
      })}
      yes={t('Replace it')}
      needless={!draft}
      onConfirm={() => {
        offerDraft(planOf(pack, island));
        closeOverlay();
        showToast(t('{island} is your next island.', { island: island.name }));
      }}
    >
      {t('Play it next')}
    </Confirm>
  );
}

function PackView({ pack, change, write }: Shelf & { pack: Pack }) {
  const isOwn = pack.id === ownPackId();
  const without = (id: string) => (own: Pack) => ({
    ...own,
    islands: own.islands.filter((island) => island.id !== id),
  });
  async function save() {
    const file = new Blob([JSON.stringify(pack, null, 2)], { type: 'application/json' });
    showToast(HANDOVERS[await download(file, `${pack.title}.json`)]);
  }
  return (
    <section className="inset stack" aria-label={pack.title}>
      <div>
        <h3 {...asWritten()}>{pack.title}</h3>
        <p className="muted small">
          <bdi>{pack.author}</bdi> ·{' '}
          {t('{count, plural, one {# island} other {# islands}}', { count: pack.islands.length })} ·{' '}
          <bdi>{pack.licence}</bdi>
        </p>
      </div>
      <ul>
        {pack.islands.map((island) => {
          const { id, ...plan } = island;
          return (
            <li key={id} className="spread">
              <bdi className="epithet">{island.name}</bdi>
              <div className="row" style={{ gap: 0, flex: 'none' }}>
                <PlayNext pack={pack} island={island} />
                <Button
                  look="quiet"
                  aria-label={`${isOwn ? t('Edit') : t('Copy')} ${island.name}`}
                  onClick={() => write({ id: isOwn ? id : undefined, plan })}
                >
                  {isOwn ? t('Edit') : t('Copy')}
                </Button>
                {isOwn && (
                  <Confirm
                    look="quiet"
                    aria-label={t('Delete {island}', { island: island.name })}
                    question={t('Delete {island}?', { island: island.name })}
                    warning={t('It cannot be brought back, except from a pack that you have exported.')}
                    yes={t('Delete it')}
                    onConfirm={() => change(changeOwnPack(pack.author, without(id)))}
                  >
                    {t('Delete')}
                  </Confirm>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {isOwn && (
        <About pack={pack} onSave={(about) => change(changeOwnPack(pack.author, (own) => ({ ...own, ...about })))} />
      )}
      <div className="row">
        <Button onClick={save}>{t('Export this pack')}</Button>
        {!isOwn && (
          <Confirm
            look="quiet"
            question={t('Remove {title}?', { title: pack.title })}
            warning={t('You will need its file to open it again. Voyages that have used it are not touched.')}
            yes={t('Remove it')}
            onConfirm={() => change(changePack(pack.id, () => null))}
          >
            {t('Remove this pack')}
          </Confirm>
        )}
      </div>
    </section>
  );
}

function problemOf(error: unknown): string {
  if (error instanceof BadFile) return say(error.reason);
  return t(
    'This browser could not read or store that, and nothing has changed. It may be out of space, or keeping nothing.',
  );
}

/** The islands that this browser's player has written, and the packs that they have opened. */
export default function Islands() {
  const { table, actor } = useRuleContext();
  const isHere = useTableStore(({ id }) => isLocal(id));
  const [writing, setWriting] = useDraft<Writing | null>(WRITING, null);
  const [packs, setPacks] = useState<Pack[]>([]);
  const [problem, setProblem] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void shelvedPacks().then(setPacks, (error) => setProblem(problemOf(error))), []);

  async function change(work: Promise<void>): Promise<boolean> {
    try {
      await work;
      setPacks(await shelvedPacks());
      setProblem('');
      return true;
    } catch (error) {
      setProblem(problemOf(error));
      return false;
    }
  }

  const alert = problem && (
    <p role="alert" className="warning small" style={{ whiteSpace: 'pre-line' }}>
      {problem}
    </p>
  );
  if (writing)
    return (
      <Dialog title={t('Write an island')} onClose={closeOverlay}>
        <Writer writing={writing} author={say(nameOfSeat(table, actor))} change={change}>
          {alert}
        </Writer>
      </Dialog>
    );
  return (
    <Dialog title={t('Your islands')} onClose={closeOverlay}>
      <p className="muted">
        {t('These are kept in this browser, for any voyage. Export a pack to send it to a friend, or to keep it safe.')}
        {isAlone(table) && isHere && ` ${t('The Fates deal them among the signs.')}`}
      </p>
      <div className="row">
        <Button onClick={() => setWriting({ plan: NEW_PLAN })}>{t('Write an island')}</Button>
        <Button onClick={() => input.current?.click()}>{t('Open a pack')}</Button>
        <input
          ref={input}
          type="file"
          accept=".json,application/json"
          aria-label={t('Pack of islands')}
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Cleared, so that choosing the same file again after mending it is noticed.
            target.value = '';
            if (file) void change(readPack(bytesOf(file)).then(shelve));
          }}
        />
      </div>
      {alert}
      {packs
        .toSorted((a, b) => Number(b.id === ownPackId()) - Number(a.id === ownPackId()))
        .map((pack) => (
          <PackView key={pack.id} pack={pack} change={change} write={setWriting} />
        ))}
    </Dialog>
  );
}
