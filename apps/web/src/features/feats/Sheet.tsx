import { msg, need } from '@wine-dark-sea/rules/core';
import {
  armoursOf,
  type BodySheet,
  BY_STATUS,
  bodyOf,
  described,
  fullHealth,
  MAX_ABILITY,
  MAX_MANIA,
  MAX_PATHOS,
  MAX_STRENGTH,
  makeBodySheet,
  mayOutfit,
  type Particulars,
  reviseBodySheet,
  revised,
  ridesToLearn,
  SCORE_NAMES,
  SKILL_NAMES,
  SKILLS,
  SUITES,
  spiritOf,
  weaponOf,
  wornBy,
} from '@wine-dark-sea/rules/feats';
import { listed, say, t } from '../../platform/language';
import { useDraft, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Fold, Tick } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Gauges } from '../../widgets/dice/Deed';
import { RuleLink } from '../../widgets/reference/Reference';
import { Count } from './Count';
import css from './feats.module.css';
import { TableGear, WeaponChoice } from './Gear';

const MARKS = [
  ['discord', MAX_MANIA],
  ['rout', MAX_MANIA],
  ['pathos', MAX_PATHOS],
] as const;

function Summary({ sheet }: { sheet: BodySheet }) {
  const { table } = useRuleContext();
  const totals: Record<string, number> = { Body: bodyOf(sheet), Spirit: spiritOf(sheet) };
  const most = fullHealth(sheet);
  const learning = sheet.rides > 0 && !sheet.skills.includes('horsemanship');
  const rival = sheet.stalked && table.character.get(sheet.stalked.rival);
  return (
    <>
      <div className={css.thirds}>
        {(['body', 'mind', 'spirit'] as const).map((suite) => (
          <div key={suite}>
            <p className="rubric">
              {say(SCORE_NAMES[suite])} {totals[suite]}
            </p>
            {SUITES[suite].map((ability) => (
              <p key={ability}>
                {say(SCORE_NAMES[ability])} <strong>{sheet[ability]}</strong>
              </p>
            ))}
          </div>
        ))}
      </div>
      <Gauges
        gauges={[
          {
            look: 'bar',
            label: t('Hit points'),
            value: sheet.hitPoints,
            most,
            said: t('{hitPoints} of {most}', { hitPoints: sheet.hitPoints, most }),
          },
        ]}
      />
      <p>{MARKS.map(([mark]) => `${say(SCORE_NAMES[mark])} ${sheet[mark]}`).join(' · ')}</p>
      <p>
        <span className="muted">{t('Skills:')}</span>{' '}
        {listed(sheet.skills.map((skill) => SKILL_NAMES[skill])) || say(msg('none-of-skills', 'none'))}
        {learning &&
          ` ${t('(good rides towards horsemanship: {rides} of {ridesToLearn})', {
            rides: sheet.rides,
            ridesToLearn: ridesToLearn(sheet),
          })}`}
      </p>
      <p>
        <span className="muted">{t('Arms:')}</span>{' '}
        {listed([weaponOf(table, sheet), ...wornBy(table, sheet)].map(described))}
      </p>
      {rival && (
        <p className="warning small">
          {sheet.stalked?.advantages
            ? sheet.stalked?.damage
              ? t('From a stalk: an advantage in the next feat against {rival}, and {damage} extra damage.', {
                  rival: rival.name,
                  damage: sheet.stalked.damage,
                })
              : t('From a stalk: an advantage in the next feat against {rival}.', { rival: rival.name })
            : sheet.stalked?.damage
              ? t('From a stalk: a disadvantage in the next feat against {rival}, and {damage} extra damage.', {
                  rival: rival.name,
                  damage: sheet.stalked.damage,
                })
              : t('From a stalk: a disadvantage in the next feat against {rival}.', { rival: rival.name })}
        </p>
      )}
    </>
  );
}

function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(on ? [item] : [])];
}

function Edit({ sheet }: { sheet: BodySheet }) {
  const { table } = useRuleContext();
  const key = `feat-sheet:${sheet.id}`;
  const [changes, setChanges] = useDraft<Partial<Particulars>>(key, {});
  const shown = revised(sheet, changes);
  const worn = wornBy(table, shown).map(({ id }) => id);
  const change = (more: Partial<Particulars>) => setChanges({ ...changes, ...more });
  return (
    <CommandForm
      rule={reviseBodySheet}
      args={{ character: sheet.id, changes }}
      drafts={[key]}
      submit={t('Save the sheet')}
      beside={
        Object.keys(changes).length > 0 && (
          <Button look="quiet" onClick={() => setChanges(null)}>
            {t('Leave it as it was')}
          </Button>
        )
      }
    >
      <div className={css.thirds}>
        {Object.values(SUITES)
          .flat()
          .map((ability) => (
            <Count
              key={ability}
              label={say(SCORE_NAMES[ability])}
              most={ability === 'strength' ? MAX_STRENGTH : MAX_ABILITY}
              value={shown[ability]}
              onChange={(value) => change({ [ability]: value })}
            />
          ))}
        {MARKS.map(([mark, most]) => (
          <Count
            key={mark}
            label={say(SCORE_NAMES[mark])}
            most={most}
            value={shown[mark]}
            onChange={(value) => change({ [mark]: value })}
          />
        ))}
      </div>
      <p className="muted small">{t('Abilities run to 6. Strength runs to 12 for a beast, and 18 for a monster.')}</p>
      <div className="columns">
        <Count
          label={t('Hit points now')}
          most={fullHealth(shown)}
          value={shown.hitPoints}
          onChange={(hitPoints) => change({ hitPoints })}
        />
        <WeaponChoice label={t('Weapon')} value={shown.weapon} onChange={(weapon) => change({ weapon })} />
      </div>
      <fieldset>
        <legend className="muted small">{t('Armour')}</legend>
        {armoursOf(table).map((piece) => (
          <Tick
            key={piece.id}
            checked={worn.includes(piece.id)}
            onChange={(on) => change({ armour: toggled(worn, piece.id, on) })}
          >
            {say(described(piece))}
          </Tick>
        ))}
      </fieldset>
      <fieldset>
        <legend className="muted small">{t('Skills')}</legend>
        {SKILLS.map((skill) => (
          <Tick
            key={say(SKILL_NAMES[skill])}
            checked={shown.skills.includes(skill)}
            onChange={(on) => change({ skills: toggled(shown.skills, skill, on) })}
          >
            {say(SKILL_NAMES[skill])}
          </Tick>
        ))}
      </fieldset>
    </CommandForm>
  );
}

function Make({ character, again }: { character: string; again: boolean }) {
  const { table } = useRuleContext();
  const { name, status } = need(table, 'character', character);
  const confirm = again
    ? {
        question: t('Make {name}’s abilities again?', { name }),
        warning: t('New abilities take the place of those on this sheet.'),
        yes: t('Make them again'),
      }
    : null;
  return (
    <div className="row">
      <CommandButton rule={makeBodySheet} args={{ character, method: 'status', again }} confirm={confirm}>
        {t('Set abilities by status ({status} each)', { status: BY_STATUS[status] })}
      </CommandButton>
      <CommandButton rule={makeBodySheet} args={{ character, method: 'rolled', again }} confirm={confirm}>
        {t('Roll abilities')}
      </CommandButton>
    </div>
  );
}

export default function Sheet({ character }: { character: string }) {
  const ctx = useRuleContext();
  const isPlayer = useIsPlayer();
  const sheet = ctx.table.bodySheet.get(character);
  const refusal = mayOutfit(ctx, character);
  return (
    <>
      {sheet ? (
        <Summary sheet={sheet} />
      ) : (
        <p className="muted small">{t('None yet. One is made with their first feat.')}</p>
      )}
      {isPlayer && refusal && (
        <p className="muted small">{t('You cannot change it just now. {reason}', { reason: say(refusal) })}</p>
      )}
      {!refusal && !sheet && <Make character={character} again={false} />}
      {!refusal && sheet && (
        <div>
          <Fold title={t('Edit this sheet')}>
            <Edit sheet={sheet} />
            <Make character={character} again />
          </Fold>
          <TableGear />
        </div>
      )}
      <div>
        <RuleLink topic="Feats of the body">{t('How feats work')}</RuleLink>
      </div>
    </>
  );
}
