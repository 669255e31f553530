import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { readPack } from '@wine-dark-sea/protocol/files/pack';
import {
  counted,
  isAlone,
  isOver,
  nameOfSeat,
  type Pack,
  type PackIsland,
  type Plan,
  planOf,
} from '@wine-dark-sea/rules/core';
import { BLANK_PLAN, preparedPlanOf } from '@wine-dark-sea/rules/features';
import { useEffect, useRef, useState } from 'react';
import { bytesOf } from '../../offline/bytes';
import { changePack, shelvedPacks } from '../../offline/shelf';
import { download, HANDOVERS } from '../../platform/download';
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
      aria-label={`Play ${island.name} next`}
      question="Replace your next island?"
      warning={`You have ${draft?.name.trim() || 'one'} ready. Whatever you have written in it cannot be brought back.`}
      yes="Replace it"
      needless={!draft}
      onConfirm={() => {
        offerDraft(planOf(pack, island));
        closeOverlay();
        showToast(`${island.name} is your next island.`);
      }}
    >
      Play it next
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
        <h3 dir="auto">{pack.title}</h3>
        <p className="muted small">
          <bdi>{pack.author}</bdi> · {counted(pack.islands.length, 'island')} · <bdi>{pack.licence}</bdi>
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
                  aria-label={`${isOwn ? 'Edit' : 'Copy'} ${island.name}`}
                  onClick={() => write({ id: isOwn ? id : undefined, plan })}
                >
                  {isOwn ? 'Edit' : 'Copy'}
                </Button>
                {isOwn && (
                  <Confirm
                    look="quiet"
                    aria-label={`Delete ${island.name}`}
                    question={`Delete ${island.name}?`}
                    warning="It cannot be brought back, except from a pack that you have exported."
                    yes="Delete it"
                    onConfirm={() => change(changeOwnPack(pack.author, without(id)))}
                  >
                    Delete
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
        <Button onClick={save}>Export this pack</Button>
        {!isOwn && (
          <Confirm
            look="quiet"
            question={`Remove ${pack.title}?`}
            warning="You will need its file to open it again. Voyages that have used it are not touched."
            yes="Remove it"
            onConfirm={() => change(changePack(pack.id, () => null))}
          >
            Remove this pack
          </Confirm>
        )}
      </div>
    </section>
  );
}

function problemOf(error: unknown): string {
  if (error instanceof BadFile || error instanceof RangeError) return error.message;
  return 'This browser could not read or store that, and nothing has changed. It may be out of space, or keeping nothing.';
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
      <Dialog title="Write an island" onClose={closeOverlay}>
        <Writer writing={writing} author={nameOfSeat(table, actor)} change={change}>
          {alert}
        </Writer>
      </Dialog>
    );
  return (
    <Dialog title="Your islands" onClose={closeOverlay}>
      <p className="muted">
        These are kept in this browser, for any voyage. Export a pack to send it to a friend, or to keep it safe.
        {isAlone(table) && isHere && ' The Fates deal them among the signs.'}
      </p>
      <div className="row">
        <Button onClick={() => setWriting({ plan: NEW_PLAN })}>Write an island</Button>
        <Button onClick={() => input.current?.click()}>Open a pack</Button>
        <input
          ref={input}
          type="file"
          accept=".json,application/json"
          aria-label="Pack of islands"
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
