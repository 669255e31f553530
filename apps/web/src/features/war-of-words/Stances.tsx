import { all, seatInContest } from '@wine-dark-sea/rules/core';
import { movesFor } from '@wine-dark-sea/rules/features';
import {
  lookUp,
  nameOf,
  pickStances,
  STANCES,
  type Stance,
  sheetOf,
  usableAdverbs,
  usableVerbs,
} from '@wine-dark-sea/rules/war-of-words';
import { rich, t } from '../../platform/language';
import { useDraft } from '../../session';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { Sign } from './Sign';
import { useWar } from './useWar';
import css from './words.module.css';

type PickerProps = { character: string; picked: Stance; onPick(stance: Stance): void };

function Picker({ character, picked, onPick }: PickerProps) {
  const { table } = useWar();
  const { actions } = sheetOf(table, character);
  return (
    <fieldset>
      <legend className="rubric">{rich('{name}’s stance', { name: <bdi>{nameOf(table, character)}</bdi> })}</legend>
      <div className={css.stances}>
        {STANCES.map((stance) => {
          const verbs = usableVerbs(table, character, stance).filter(
            ({ word, known }) => known && lookUp(table, 'verb', word)?.stance === stance,
          );
          return (
            <label key={stance}>
              <input type="radio" name={character} checked={stance === picked} onChange={() => onPick(stance)} />
              <strong>
                <Sign stance={stance} />
              </strong>{' '}
              <span>{t('{actions} actions', { actions: actions[stance] })}</span>{' '}
              <span className="muted small">
                {[
                  ...verbs.map(({ word, sides }) => `${word} d${sides}`),
                  ...usableAdverbs(table, character, stance),
                ].join(', ')}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Stances() {
  const { ctx, table, war, step } = useWar();
  const [chosen, setChosen] = useDraft<Record<string, Stance>>('stances', {});
  const held = new Map(all(table, 'stance').map(({ character, stance }) => [character, stance]));
  const due = movesFor(ctx, 'pick-stance').map(({ character }) => character);
  // A pick that this player has made can be changed until all are in.
  const own = war.fighters.filter(
    ({ id }) => due.includes(id) || held.has(id) || seatInContest(table, id) === ctx.actor,
  );
  const lesson = (
    <p className="muted small centred">
      {t(
        'A stance gives you actions for the round, and makes its own verbs strong. Fire opposes water, and air opposes earth. Picks are shown when all are in.',
      )}
    </p>
  );
  if (own.length === 0) return lesson;

  const picks = own.map(({ id }) => {
    const { actions } = sheetOf(table, id);
    const best = STANCES.reduce((best, stance) => (actions[stance] > actions[best] ? stance : best));
    return { character: id, stance: (Object.hasOwn(chosen, id) ? chosen[id] : undefined) ?? held.get(id) ?? best };
  });
  const owed = due.length > 0;
  return (
    <CommandForm
      rule={pickStances}
      args={{ ...step, picks }}
      drafts={['stances']}
      submit={owed ? t('Lock in') : t('Change my pick')}
      look={owed ? 'gold' : 'plain'}
    >
      {lesson}
      {picks.map(({ character, stance }) => (
        <Picker
          key={character}
          character={character}
          picked={stance}
          onPick={(next) => setChosen({ ...chosen, [character]: next })}
        />
      ))}
    </CommandForm>
  );
}
