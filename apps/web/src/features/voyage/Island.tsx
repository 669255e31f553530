import { encounterOf, isGm } from '@wine-dark-sea/rules/core';
import { movesFor, movesOf, owedBy, waiveMomentum } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { compose, narrow, show, useEntries, useRuleContext } from '../../session';
import { allDrafts, writeDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { LentMariners } from '../../widgets/seats/LentMariners';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { OpenConflictList } from '../conflict/Queue';
import { Objects } from '../options/offered';
import { Lead } from '../oracle/Lead';
import { Answered } from '../spotlight/Answered';

const Newcomer = prefetched(t('The form'), () => import('../crew/Newcomer'));

/** After a full success, the GM may write down the harm that was done. */
function RecordHarm() {
  const ctx = useRuleContext();
  const { verdict, combat, resisting } = ctx.table.reveal.get('reveal') ?? {};
  const fresh =
    useEntries().findLast(({ kind }) => kind === 'roll' || kind === 'question' || kind === 'notice')?.kind === 'roll';
  if (!fresh || combat || verdict?.outcome !== 'full' || !resisting) return null;
  return (
    <Button look="quiet" onClick={() => show({ kind: 'sheet', character: resisting.character })}>
      {t('Record harm to {resisting}', { resisting: resisting.name })}
    </Button>
  );
}

/** The island's own ideas for the trial in hand. Pressing one puts it in the box. */
function WaysIn() {
  const { table, actor } = useRuleContext();
  const { ways, taken } = encounterOf(table) ?? {};
  if (!ways || taken || !table.seat.has(actor)) return null;
  return (
    <Fold title={t('Some ways in, unless you have your own')} open={!narrow.matches}>
      <div className="row">
        {[...new Set(ways)].map((way) => (
          <Button
            key={way}
            look="chip"
            onClick={() => writeDraft('story', `${allDrafts().story ?? ''} ${way}.`.trim())}
          >
            <bdi>{way}</bdi>
          </Button>
        ))}
      </div>
    </Fold>
  );
}

/** Free play ashore. A lone player is led by `guide`, in place of the GM's tools. */
export function Island({ guide, children }: { guide?: ReactNode; children?: ReactNode }) {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const pressing = movesOf(ctx)[0]?.conflict ?? null;
  const footer = (
    <>
      <Answered />
      {movesFor(ctx, 'use-momentum').map(({ character = '' }) => (
        <CommandButton key={character} rule={waiveMomentum} args={{ character }} look="quiet">
          {t('Let it pass')}
        </CommandButton>
      ))}
      {movesOf(ctx)[0]?.task === 'use-momentum' && (
        <Button look="gold" onClick={() => compose('conflict')}>
          {t('Follow it up')}
        </Button>
      )}
      {guide && (
        <Button look="quiet" onClick={() => show({ kind: 'ask' })}>
          {t('Ask the oracle')}
        </Button>
      )}
      {!pressing && guide}
    </>
  );
  return (
    <Step footer={footer}>
      {table.conflict.size > 0 && <OpenConflictList pressing={pressing} />}
      {children}
      {!isGm(ctx) && <WaysIn />}
      {isGm(ctx) && !guide && (
        <Lead>
          <RecordHarm />
        </Lead>
      )}
      {table.seat.has(actor) && owedBy(table, actor).length > 0 && <Newcomer />}
      <LentMariners />
      <div className="folds">
        <OpenInvocations />
        <Objects />
      </div>
    </Step>
  );
}
