import { nameOfSeat, seatInContest, series, speaksFor } from '@wine-dark-sea/rules/core';
import {
  dueOf,
  type Entrant,
  edgesSaid,
  type Feat,
  fullHealth,
  holdBackKnit,
  mayGuard,
  prospectOf,
  shapeIdOf,
  sidesOf,
} from '@wine-dark-sea/rules/feats';
import { asWritten, LOCALE, say, t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandStepper } from '../../widgets/commands/CommandStepper';
import { Polyhedron, Workings } from '../../widgets/dice/Deed';
import css from './feats.module.css';
import { PART_TITLES } from './plan';

type Props = { feat: Feat; entrant: Entrant };

function Guard({ feat, entrant: { character, turn, guard, name } }: Props) {
  const ctx = useRuleContext();
  const seat = ctx.table.character.has(character) && seatInContest(ctx.table, character);
  if (!seat || !speaksFor(ctx, seat))
    return guard > 0 && <p className="small">{t('Holds back {guard} Knit as armour.', { guard })}</p>;
  return (
    <CommandStepper
      name={t('Knit held back by {name}', { name })}
      value={guard}
      rule={holdBackKnit}
      args={(knit) => ({ contest: feat.contest, character, turn, knit })}
    >
      <span className="small">{t('Knit held back from damage, as armour')}</span>
    </CommandStepper>
  );
}

/** One entrant: the dice that they last rolled, and what the next must do. */
export function Card({ feat, entrant }: Props) {
  const { table } = useRuleContext();
  const character = table.character.get(entrant.character);
  const sheet = table.bodySheet.get(entrant.character);
  const prospect = dueOf(feat).includes(entrant) && prospectOf(table, feat, entrant);
  const latest = feat.latest.by === entrant.character;
  const part = sidesOf(feat.terms)?.[entrant.foe ? 'foe' : 'own'];
  const facts = [
    part && PART_TITLES[part].toLocaleLowerCase(LOCALE),
    character && nameOfSeat(table, seatInContest(table, character.id)),
    sheet &&
      shapeIdOf(feat.terms) === 'stages' &&
      t('{hitPoints} of {fullHealth} hit points', { hitPoints: sheet.hitPoints, fullHealth: fullHealth(sheet) }),
    entrant.result?.said,
  ];
  const edges = !entrant.result && edgesSaid(entrant);
  return (
    <section className={`inset stack ${css.card}`} aria-label={entrant.name} data-latest={latest}>
      <div className="spread">
        <p>
          <strong {...asWritten()}>{entrant.name}</strong>{' '}
          <span className="muted small">{say(series(facts, ' · '))}</span>
        </p>
        {character && (
          <Button
            look="quiet"
            aria-label={t('Sheet of {entrant}', { entrant: entrant.name })}
            onClick={() => show({ kind: 'sheet', character: character.id })}
          >
            {t('Sheet')}
          </Button>
        )}
      </div>
      {entrant.workings.length > 0 && (
        <div key={entrant.turn} className={css.dice}>
          <Workings workings={entrant.workings} />
        </div>
      )}
      {edges && <p className="wanderlust small">{t('In hand: {edges}.', { edges })}</p>}
      {prospect && (
        <p className="muted small">
          {prospect.dice.map((sides, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice that are still to be rolled are all alike
            <Polyhedron key={place} sides={sides} />
          ))}{' '}
          {t('Needs {needs}.', { needs: prospect.needs })}
        </p>
      )}
      {mayGuard(feat) && !entrant.result && <Guard feat={feat} entrant={entrant} />}
    </section>
  );
}
