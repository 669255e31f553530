import { allMariners, type Character, fullName, inPort, nameOfSeat, odysseusOf } from '@wine-dark-sea/rules/core';
import { portraitOf } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { show, useRuleContext } from '../../session';
import { lossOf } from '../../text/scores';
import { Button } from '../../ui/Button';
import css from '../../widgets/crew/crew.module.css';
import { EpithetLine, whereGone } from '../../widgets/crew/Epithet';
import { ScorePair } from '../../widgets/scores/Scores';
import { Picture } from '../pictures/Picture';

type PanelProps = { title: string; emblem?: ReactNode; action?: ReactNode; children: ReactNode };

export function Panel({ title, emblem, action, children }: PanelProps) {
  return (
    <section className={`card ${css.panel}`} aria-label={title}>
      <header className="spread">
        {emblem}
        <h2 className={`rubric ${css.who}`}>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

function Wounds({ character }: { character: Character }) {
  if (character.vulnerabilities.length === 0) return null;
  return (
    <small className="mortality">Vulnerable: {character.vulnerabilities.map(({ words }) => words).join(', ')}</small>
  );
}

/** The name is always beside it, so it needs no words. */
function Cameo({ character }: { character: Character }) {
  const portrait = portraitOf(useRuleContext().table, character.id);
  return (
    portrait && (
      <span className={css.cameo}>
        <Picture id={portrait} alt="" />
      </span>
    )
  );
}

/** A line that opens a character's sheet. */
export function CharacterLine({ character }: { character: Character }) {
  const { table, actor } = useRuleContext();
  const lost = character.type !== 'odysseus' && character.lost;
  const player = character.seat === actor ? 'you' : nameOfSeat(table, character.seat);
  const calling = character.type === 'mariner' ? character.profession : character.status;
  return (
    <button type="button" className={css.line} onClick={() => show({ kind: 'sheet', character: character.id })}>
      <Cameo character={character} />
      <span className={css.who}>
        <bdi className={lost ? 'epithet muted' : 'epithet'}>{fullName(character)}</bdi>{' '}
        <small className="muted">{lost ? lossOf(lost) : `${calling} · ${player}`}</small>
        {!lost && <Wounds character={character} />}
      </span>{' '}
      {character.type !== 'figure' && !lost && <ScorePair scores={character.scores} />}
    </button>
  );
}

export function OdysseusPanel() {
  const { table } = useRuleContext();
  const odysseus = odysseusOf(table);
  const sheet = (
    <Button look="quiet" aria-label="Sheet of Odysseus" onClick={() => show({ kind: 'sheet', character: odysseus.id })}>
      Sheet
    </Button>
  );
  return (
    <Panel title="Odysseus" emblem={<Cameo character={odysseus} />} action={sheet}>
      {odysseus.epithets.length === 0 && <p className="muted small">He is waiting for his epithets.</p>}
      {odysseus.epithets.map((epithet) => (
        <EpithetLine key={epithet.id} name={odysseus.name} epithet={epithet} gone={whereGone(table, epithet.id)} />
      ))}
      <Wounds character={odysseus} />
    </Panel>
  );
}

export function CrewPanel() {
  const { table } = useRuleContext();
  const mariners = allMariners(table).sort((a, b) => Number(Boolean(a.lost)) - Number(Boolean(b.lost)));
  return (
    <Panel title="Crew">
      {mariners.length === 0 && inPort(table) && <p className="muted small">The benches are empty.</p>}
      {mariners.map((mariner) => (
        <CharacterLine key={mariner.id} character={mariner} />
      ))}
    </Panel>
  );
}
