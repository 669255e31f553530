import { type Reveal, type Role, SLOTS, winnerOf } from '@wine-dark-sea/rules/core';
import { useRuleContext, useTableStore } from '../../session';
import { answersOf, headlineOf, meaningOf, SLOT_NAMES } from '../../text/conflict';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { Board, OpenSlots } from '../../widgets/dice/Board';
import css from '../../widgets/dice/board.module.css';
import { CheckMark } from '../../widgets/dice/Marks';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { RecentEntries } from '../chronicle/RecentEntries';
import { Wager } from '../options/offered';
import { Rescuers } from './Hold';
import { SuggestTwist } from './Onlookers';
import { Meanwhile } from './OpenConflicts';
import { Progress } from './Progress';
import { reprieveOf } from './reprieve';
import { skipRevealAnimation } from './reveal-animation';
import { Telling } from './Telling';

const FaceDeath = prefetched('The choice', () => import('./Deathblow').then((code) => code.FaceDeath));

function spoken(reveal: Reveal): string {
  const { active, resisting } = reveal;
  const slots = SLOTS.map(
    (slot) =>
      `${SLOT_NAMES[slot]} ${active.placement[slot] ?? 'empty'} against ${resisting.placement[slot] ?? 'empty'}.`,
  );
  return `Revealed. ${slots.join(' ')} ${headlineOf(reveal)}.`;
}

export function Revealed({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const { goal, active, resisting } = reveal;
  const conflict = ctx.table.conflict.get(reveal.conflict);
  const reprieve = conflict && reprieveOf(ctx.table, conflict);
  const falling = conflict?.deathblow === 'falling' ? conflict : null;
  const board = (
    <Board
      near={resisting.seat === ctx.actor ? 'resisting' : 'active'}
      lifting={lifting}
      captions={answersOf(reveal)}
      who={(role: Role) => (
        <p>
          <bdi>{reveal[role].name}</bdi> <span className="muted small">{role}</span>
        </p>
      )}
      slots={(role) => (
        <OpenSlots
          side={role}
          placement={reveal[role].placement}
          winner={(slot) => winnerOf(slot, active.placement, resisting.placement)}
          shielded={lifting}
        />
      )}
    />
  );
  if (lifting) {
    return (
      <Step
        key="lifting"
        above={<Progress at="Reveal" />}
        title={goal}
        footer={<Button onClick={skipRevealAnimation}>Skip</Button>}
      >
        {board}
      </Step>
    );
  }
  return (
    <Step
      above={<Progress at="Narrate" />}
      title={goal}
      announce={reveal.owes === 'narration' ? spoken(reveal) : undefined}
      key={`${reveal.owes} ${conflict?.deathblow}`}
      footer={falling ? <FaceDeath fight={falling} /> : <Telling reveal={reveal} />}
    >
      {board}
      <div className={css.verdict} data-essential>
        <h3>{reprieve?.headline ?? headlineOf(reveal)}</h3>
        <p className="muted">{reprieve?.meaning ?? meaningOf(reveal)}</p>
      </div>
      <div className="row centred" style={{ marginBlock: -12 }}>
        <CheckMark roll={reveal.roll} />
      </div>
      {conflict && <Wager conflict={conflict} />}
      <RecentEntries />
      <SuggestTwist />
      <Rescuers conflict={reveal.conflict} />
      <Meanwhile />
      <div className="row centred">
        <RuleLink topic={reveal.combat ? 'Combat' : 'Outcomes'}>What the outcomes mean</RuleLink>
      </div>
    </Step>
  );
}
