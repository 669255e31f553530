import { fullName, odysseusOf, rollOfMariners } from '@wine-dark-sea/rules/crew/characters';
import type { Character } from '@wine-dark-sea/rules/crew/records';
import { nameOfSeat } from '@wine-dark-sea/rules/seats/seats';
import { inPort } from '@wine-dark-sea/rules/voyage/phases';
import type { ReactNode } from 'react';
import { ScorePair } from '../fate/Scores';
import { lossOf } from '../fate/words';
import { Button } from '../look/Button';
import { show } from '../table/screen';
import { useScene } from '../table/store';
import css from './crew.module.css';
import { EpithetLine, whereGone } from './Epithet';

export function Panel({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section className={`card ${css.panel}`} aria-label={title}>
      <header className="spread">
        <h2 className="rubric">{title}</h2>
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

/** A line that opens a character's sheet. */
export function CharacterLine({ character }: { character: Character }) {
  const { table, actor } = useScene();
  const lost = character.type !== 'odysseus' && character.lost;
  const player = character.seat === actor ? 'you' : nameOfSeat(table, character.seat);
  const calling = character.type === 'mariner' ? character.profession : character.status;
  return (
    <button type="button" className={css.line} onClick={() => show({ kind: 'sheet', character: character.id })}>
      <span>
        <bdi className={lost ? 'epithet muted' : 'epithet'}>{fullName(character)}</bdi>{' '}
        <small className="muted">{lost ? lossOf(lost) : `${calling} · ${player}`}</small>
        {!lost && <Wounds character={character} />}
      </span>{' '}
      {character.type !== 'figure' && !lost && <ScorePair scores={character.scores} />}
    </button>
  );
}

export function OdysseusPanel() {
  const { table } = useScene();
  const odysseus = odysseusOf(table);
  const sheet = (
    <Button look="quiet" aria-label="Sheet of Odysseus" onClick={() => show({ kind: 'sheet', character: odysseus.id })}>
      Sheet
    </Button>
  );
  return (
    <Panel title="Odysseus" action={sheet}>
      {odysseus.epithets.length === 0 && <p className="muted small">He is waiting for his epithets.</p>}
      {odysseus.epithets.map((epithet) => (
        <EpithetLine key={epithet.id} name={odysseus.name} epithet={epithet} gone={whereGone(table, epithet.id)} />
      ))}
      <Wounds character={odysseus} />
    </Panel>
  );
}

export function CrewPanel() {
  const { table } = useScene();
  const mariners = rollOfMariners(table).sort((a, b) => Number(Boolean(a.lost)) - Number(Boolean(b.lost)));
  return (
    <Panel title="Crew">
      {mariners.length === 0 && inPort(table) && <p className="muted small">The benches are empty.</p>}
      {mariners.map((mariner) => (
        <CharacterLine key={mariner.id} character={mariner} />
      ))}
    </Panel>
  );
}
