import type { Reveal, Table } from '@wine-dark-sea/rules/core';
import { does, nameOfSeat, voiceOf, winnerOf } from '@wine-dark-sea/rules/core';
import type { CSSProperties, ReactNode } from 'react';
import { useRuleContext, useTableStore } from '../../session';
import type { Roll } from '../../text/conflict';
import { answersOf, headlineOf, meaningOf, SLOT_QUESTIONS } from '../../text/conflict';
import { Board, OpenSlots } from '../../widgets/dice/Board';
import { Doubt } from '../../widgets/dice/Marks';
import { Avatar } from '../pictures/Avatar';
import css from './conflict.module.css';
import { paceOf } from './reveal-animation';

/** The roll as it reads now: a killing blow may yet be escaped, or may have been. */
export function readingOf(table: Table, reveal: Reveal): { headline: string; meaning: string } {
  const deathblow = table.conflict.get(reveal.conflict)?.deathblow;
  const roll: Roll = deathblow === 'cheated' ? { ...reveal, escape: 'cheated' } : reveal;
  const falling = `${does(reveal.resisting.name, 'is')} slain, unless a god is paid for an escape, with a wound.`;
  return { headline: headlineOf(roll), meaning: deathblow === 'falling' ? falling : meaningOf(roll) };
}

export function Contender({ character, name, children }: { character: string; name: string; children?: ReactNode }) {
  return (
    <div className={css.contender}>
      <Avatar character={character} />
      <p>
        <bdi>{name}</bdi> {children}
      </p>
    </div>
  );
}

/** A roll's dice, large, at their place in the story. What is told of them follows underneath. */
export function RevealedDice({ reveal }: { reveal: Reveal }) {
  const { table, actor } = useRuleContext();
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const { active, resisting } = reveal;
  const { headline, meaning } = readingOf(table, reveal);
  const pace = paceOf(table, reveal);
  const style: CSSProperties & { '--pace': number } = { '--pace': pace };
  return (
    // The card reads it out.
    <section className={css.reveal} style={style} data-grave={pace > 1} aria-label="The reveal" aria-live="off">
      <p className={css.goal} dir="auto">
        {reveal.goal}
      </p>
      <Board
        compact
        near={resisting.seat === actor ? 'resisting' : 'active'}
        lifting={lifting}
        captions={lifting ? SLOT_QUESTIONS : answersOf(reveal, (seat) => nameOfSeat(table, voiceOf(table, seat)))}
        who={(role) => <Contender {...reveal[role]} />}
        slots={(role) => (
          <OpenSlots
            side={role}
            placement={reveal[role].placement}
            winner={(slot) => winnerOf(slot, active.placement, resisting.placement)}
            shielded={lifting}
          />
        )}
      />
      <div className={css.verdict}>
        {!lifting && (
          <>
            <h3>{headline}</h3>
            <p className="muted small">{meaning}</p>
            <Doubt roll={reveal.roll} />
          </>
        )}
      </div>
    </section>
  );
}
