import type { Reveal, Role, Slot, Table } from '@wine-dark-sea/rules/core';
import { SLOTS } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useRuleContext, useTableStore } from '../../session';
import { SLOT_NAMES } from '../../text/conflict';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { CheckMark } from '../../widgets/dice/Marks';
import { Step } from '../../widgets/stage/Step';
import { Wager } from '../options/offered';
import { Queue } from './Queue';
import { Rescuers } from './Rescuers';
import { readingOf } from './RevealedDice';
import { skipRevealAnimation } from './reveal-animation';
import { SuggestTwist } from './SuggestTwist';
import { Telling } from './Telling';

const FaceDeath = prefetched(t('The choice'), () => import('./Deathblow').then((code) => code.FaceDeath));

function spoken(table: Table, reveal: Reveal): string {
  const side = (role: Role, slot: Slot) => `${reveal[role].name} ${reveal[role].placement[slot] ?? t('empty')}`;
  const slots = SLOTS.map((slot) => `${SLOT_NAMES[slot]}: ${side('active', slot)}, ${side('resisting', slot)}.`);
  return `${readingOf(table, reveal).headline}. ${slots.join(' ')}`;
}

/** The card under a roll's dice, which are in the story. */
export function Revealed({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const conflict = ctx.table.conflict.get(reveal.conflict);
  if (lifting) return <Step key="lifting" footer={<Button onClick={skipRevealAnimation}>{t('Skip')}</Button>} />;
  const told = reveal.owes !== 'narration' || conflict?.deathblow === 'cheated';
  return (
    <Step
      key={`${reveal.owes} ${conflict?.deathblow}`}
      announce={told ? undefined : spoken(ctx.table, reveal)}
      footer={
        <>
          <CheckMark roll={reveal.roll} />
          {conflict?.deathblow === 'falling' && <FaceDeath fight={conflict} />}
        </>
      }
    >
      {conflict?.deathblow !== 'falling' && <Telling reveal={reveal} />}
      {conflict && <Wager conflict={conflict} />}
      <div className="folds">
        <SuggestTwist />
        <Rescuers conflict={reveal.conflict} />
        <Queue />
      </div>
    </Step>
  );
}
