import {
  type Character,
  FATE_NAMES,
  FATES,
  fullName,
  inPlay,
  inPort,
  isGm,
  lossOf,
  nameOfSeat,
  seatsOf,
  underWay,
  type Voyager,
} from '@wine-dark-sea/rules/core';
import { correctScore, moveCharacter, startingScores } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { SystemSheets } from '../features/contest/Sheets';
import { EditFigure, EditMariner } from '../features/crew/Particulars';
import { Epithets, Motivations } from '../features/crew/Qualities';
import { Vulnerabilities } from '../features/crew/Vulnerabilities';
import { Portrait } from '../features/pictures/Portrait';
import { asWritten, say, t } from '../platform/language';
import { closeOverlay, useRuleContext } from '../session';
import { fateOf } from '../text/scores';
import { Dialog } from '../ui/Dialog';
import { CommandButton } from '../widgets/commands/CommandButton';
import { CommandStepper } from '../widgets/commands/CommandStepper';
import { NamedScores } from '../widgets/scores/Scores';

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack" style={{ gap: 6 }}>
      <h3 className="rubric">{title}</h3>
      {children}
    </section>
  );
}

function Scores({ character }: { character: Voyager }) {
  const ctx = useRuleContext();
  const starting = inPort(ctx.table) && character.type === 'odysseus';
  if (!isGm(ctx) || underWay(ctx))
    return <NamedScores scores={starting ? startingScores(ctx.table) : character.scores} />;
  return (
    <Section title={t('Correct a score')}>
      {FATES.map((fate) => (
        <CommandStepper
          key={fate}
          name={say(FATE_NAMES[fate])}
          value={character.scores[fate]}
          rule={correctScore}
          args={(score) => ({ character: character.id, fate, score })}
          confirm={(score) =>
            score === 0
              ? {
                  question: t('Correct it to 0?'),
                  warning: t('At 0, {fate}.', { fate: fateOf(character, fate) }),
                  yes: t('Correct it to 0'),
                }
              : null
          }
        >
          <strong className={fate}>{say(FATE_NAMES[fate])}</strong>
        </CommandStepper>
      ))}
    </Section>
  );
}

function Player({ character }: { character: Character }) {
  const { table } = useRuleContext();
  if (inPort(table) || inPlay(character)) return null;
  return (
    <div className="row">
      <span>{t('Played by {player}', { player: nameOfSeat(table, character.seat) })}</span>
      {seatsOf(table).map((seat) => (
        <CommandButton
          key={seat.id}
          rule={moveCharacter}
          args={{ character: character.id, seat: seat.id }}
          look="chip"
          ifAllowed
        >
          {t('Give to {name}', { name: seat.name })}
        </CommandButton>
      ))}
    </div>
  );
}

export default function Sheet({ character: id }: { character: string }) {
  const { table } = useRuleContext();
  const character = table.character.get(id);
  if (!character) return null;
  const mariner = character.type === 'mariner' ? character : null;
  const facts = [
    character.status,
    mariner?.profession,
    mariner?.gender,
    mariner && t('made by {player}', { player: nameOfSeat(table, mariner.maker) }),
  ];
  return (
    <Dialog title={character.type === 'odysseus' ? character.name : fullName(character)} onClose={closeOverlay}>
      <Portrait character={character}>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        {mariner?.life && (
          <p className="story" {...asWritten()}>
            {mariner.life}
          </p>
        )}
      </Portrait>
      {character.type !== 'odysseus' && character.lost && (
        <p className="warning">{`${character.name} ${say(lossOf(character.lost))}.`}</p>
      )}
      <Player character={character} />
      {character.type !== 'figure' && <Scores character={character} />}
      <Section title={t('Epithets')}>
        <Epithets character={character} />
      </Section>
      {character.type === 'odysseus' && (
        <Section title={t('Motivations')}>
          <Motivations />
        </Section>
      )}
      <Section title={t('Vulnerabilities')}>
        <Vulnerabilities character={character} />
      </Section>
      <SystemSheets character={character.id} />
      {mariner && <EditMariner mariner={mariner} />}
      {character.type === 'figure' && <EditFigure figure={character} />}
    </Dialog>
  );
}
