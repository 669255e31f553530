import { castOf, need, stockWords } from '@wine-dark-sea/rules/core';
import {
  beginFeat,
  type Chosen,
  FEAT_IDS,
  FEATS,
  type FeatId,
  hasRivals,
  MAX_EDGES,
  mountOf,
  nameOfFeat,
  sidesOf,
  takesEdges,
  USUAL_WEAPON,
} from '@wine-dark-sea/rules/feats';
import { worded } from '@wine-dark-sea/rules/lib';
import { say, t, tableLanguage } from '../../platform/language';
import { useDraft, useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, Fold, Tick } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';
import { RuleLink } from '../../widgets/reference/Reference';
import { Count } from './Count';
import css from './feats.module.css';
import { WeaponChoice } from './Gear';
import { BLANK_PLAN, lineUpOf, newcomer, PART_TITLES, PLAN, termsOf, wieldsWeapon } from './plan';
import { TermFields } from './TermFields';

export default function Begin() {
  const { table } = useRuleContext();
  const [plan, setPlan] = useDraft(PLAN, BLANK_PLAN);
  const terms = termsOf(plan);
  const entrants = lineUpOf(table, plan);
  const { line, example, missile } = FEATS[terms.feat];
  const { text, drafts } = useBoxWords();
  useBoxFor(t('What is it for? {example}', { example }));
  const sides = sidesOf(terms);
  const mount = mountOf(terms);
  const armed = entrants.filter((entrant) => wieldsWeapon(terms, entrant));
  const nameOf = ({ character }: Chosen) => need(table, 'character', character).name;
  const unsheeted = entrants.filter(({ character }) => !table.bodySheet.has(character));

  function pick(feat: FeatId) {
    const { unit: measure = 'strides', missile } = FEATS[feat];
    const unit = stockWords(useTableStore.getState().table, measure);
    setPlan({ ...plan, terms: { ...plan.terms, feat, unit, mutual: !missile } });
  }
  function toggle(character: string, foe: boolean) {
    const was = entrants.find((entrant) => entrant.character === character);
    const others = entrants.filter((entrant) => entrant !== was);
    setPlan({ ...plan, entrants: was?.foe === foe ? others : [...others, { ...(was ?? newcomer(character)), foe }] });
  }
  function change(who: Chosen, changes: Partial<Chosen>) {
    setPlan({ ...plan, entrants: entrants.map((entrant) => (entrant === who ? { ...entrant, ...changes } : entrant)) });
  }
  const side = (legend: string, foe: boolean) => (
    <fieldset>
      <legend className="muted small">{legend}</legend>
      <div className="row">
        {castOf(table).map(({ id, name }) => (
          <Button
            key={id}
            look="chip"
            aria-pressed={entrants.some((entrant) => entrant.character === id && entrant.foe === foe)}
            onClick={() => toggle(id, foe)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </fieldset>
  );

  return (
    <CommandForm
      rule={beginFeat}
      args={{
        goal: text.replace(/\s+/g, ' ') || worded(nameOfFeat(terms), tableLanguage()),
        terms,
        entrants,
        method: plan.method,
      }}
      drafts={[...drafts, PLAN, 'way']}
      submit={t('Set the feat')}
      look="gold"
      beside={<RuleLink topic="Feats of the body">{t('How feats work')}</RuleLink>}
    >
      <Choice
        label={t('Which feat')}
        value={terms.feat}
        options={FEAT_IDS.map((value) => ({ value, label: say(FEATS[value].name) }))}
        onChange={pick}
      />
      <p className="muted small">{say(line)}</p>
      <TermFields terms={plan.terms} onChange={(terms) => setPlan({ ...plan, terms })} />
      {side(sides ? PART_TITLES[sides.own] : t('Who takes part'), false)}
      {sides &&
        side(
          missile
            ? t('{part}, or nobody for a lifeless mark', { part: PART_TITLES[sides.foe] })
            : PART_TITLES[sides.foe],
          true,
        )}
      {(mount || armed.length > 0) && (
        <div className="columns">
          {mount &&
            entrants.map((entrant) => (
              <Count
                key={entrant.character}
                label={
                  mount === 'horse'
                    ? t('Body of {name}’s horse', { name: nameOf(entrant) })
                    : t('Body of {name}’s team', { name: nameOf(entrant) })
                }
                least={1}
                most={30}
                value={entrant.mount}
                onChange={(mount) => change(entrant, { mount })}
              />
            ))}
          {armed.map((entrant) => {
            const { weapon = (table.bodySheet.get(entrant.character) ?? { weapon: USUAL_WEAPON }).weapon } = entrant;
            return (
              <WeaponChoice
                key={entrant.character}
                label={t('{name}’s weapon', { name: nameOf(entrant) })}
                value={weapon}
                onChange={(weapon) => change(entrant, { weapon })}
              />
            );
          })}
        </div>
      )}
      {takesEdges(terms) && entrants.length > 0 && (
        <Fold title={t('Advantages and disadvantages')}>
          <p className="muted small">{t('An advantage rerolls one failure, and a disadvantage one success.')}</p>
          {entrants.map((entrant) => (
            <div key={entrant.character} className={css.fields}>
              {(['advantages', 'disadvantages'] as const).map((edge) => (
                <Count
                  key={edge}
                  label={
                    edge === 'advantages'
                      ? t('{name}’s advantages', { name: nameOf(entrant) })
                      : t('{name}’s disadvantages', { name: nameOf(entrant) })
                  }
                  most={MAX_EDGES}
                  value={entrant[edge]}
                  onChange={(count) => change(entrant, { [edge]: count })}
                />
              ))}
            </div>
          ))}
          {hasRivals(terms) && (
            <Tick
              checked={terms.keepEdges}
              onChange={(keepEdges) => setPlan({ ...plan, terms: { ...plan.terms, keepEdges } })}
            >
              {t('It is a climax, so rivals’ do not cancel')}
            </Tick>
          )}
        </Fold>
      )}
      {unsheeted.length > 0 && (
        <div>
          <p className="muted small">
            {unsheeted.length > 1
              ? plan.method === 'rolled'
                ? t('{names} will be given sheets, with abilities rolled on a d6.', {
                    names: unsheeted.map(nameOf),
                  })
                : t('{names} will be given sheets, with abilities by status.', { names: unsheeted.map(nameOf) })
              : plan.method === 'rolled'
                ? t('{names} will be given a sheet, with abilities rolled on a d6.', {
                    names: unsheeted.map(nameOf),
                  })
                : t('{names} will be given a sheet, with abilities by status.', {
                    names: unsheeted.map(nameOf),
                  })}
          </p>
          <Tick
            checked={plan.method === 'rolled'}
            onChange={(rolled) => setPlan({ ...plan, method: rolled ? 'rolled' : 'status' })}
          >
            {t('Roll the abilities')}
          </Tick>
        </div>
      )}
    </CommandForm>
  );
}
