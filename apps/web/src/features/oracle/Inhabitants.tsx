import {
  figuresOf,
  MAX_INHABITANTS,
  OWN_TRIALS,
  type Inhabitant as Sheet,
  STATUS_NAMES,
  styled,
} from '@wine-dark-sea/rules/core';
import { withoutInhabitant } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/fields';
import { BLANK_EPITHET, EpithetFields, traitsOf } from '../../widgets/crew/Epithet';
import { FigureFields } from '../crew/FigureFields';
import css from './oracle.module.css';
import { type Editing, Line, PlanPart } from './PlanPart';
import { nameAt } from './Trials';
import { THE_TRIAL } from './ways';

const ENTRANCES = [
  { value: '', label: t('With the first trial that they pose') },
  { value: 'landfall', label: t('At landfall') },
  ...OWN_TRIALS.map((value) => ({ value, label: t('With {trial}', { trial: THE_TRIAL[value] }) })),
] as const;

export const BLANK_FIGURE: Sheet = { name: '', status: 'mortal', epithets: [] };

function Inhabitant({
  plan,
  onChange,
  onReplace = onChange,
  onReroll,
  sheet,
  place,
}: Editing & { sheet: Sheet; place: number }) {
  const { table } = useRuleContext();
  const [epithet = BLANK_EPITHET] = sheet.epithets;
  const name = nameAt(plan, place);
  const setSheet = (next: Sheet) => onChange({ ...plan, inhabitants: plan.inhabitants.with(place, next) });
  const met = figuresOf(table).some((figure) => figure.name === name);
  const fields = (
    <>
      <FigureFields sheet={sheet} onChange={setSheet} />
      <EpithetFields
        name={sheet.name}
        example={t('wax-crowned')}
        epithet={epithet}
        onChange={(next) => setSheet({ ...sheet, epithets: [next] })}
      />
      <Line label={t('What they want')} value={sheet.wants} onChange={(wants) => setSheet({ ...sheet, wants })} />
      <Choice
        label={t('When they come on')}
        value={sheet.enters ?? ''}
        options={ENTRANCES}
        onChange={(enters) => setSheet({ ...sheet, enters: enters || undefined })}
      />
      <div className="row">
        <Button
          look="quiet"
          blocked={plan.inhabitants.length > 1 ? null : t('Someone must pose the danger and the temptation.')}
          onClick={() => onReplace(withoutInhabitant(plan, place))}
        >
          {t('Leave this one out')}
        </Button>
      </div>
    </>
  );
  return (
    <PlanPart
      what={t('inhabitant {place}', { place: place + 1 })}
      heading={
        <p aria-live="polite" aria-atomic>
          <bdi className="epithet">{epithet.words.trim() ? styled(name, epithet) : name}</bdi>{' '}
          <span className={css.status}>{say(STATUS_NAMES[sheet.status])}</span>
        </p>
      }
      fields={fields}
      onReroll={onReroll && (() => onReroll(place))}
    >
      <p className="muted small">
        {traitsOf({ ...epithet, traits: epithet.traits.filter(({ text }) => text.trim()) })}
        {sheet.wants && ` ${t('Wants: {wants}', { wants: sheet.wants })}`}
        {met && !plan.source && ` ${t('(The crew has already met a figure of this name.)')}`}
      </p>
    </PlanPart>
  );
}

export function Inhabitants(drafting: Editing) {
  const { plan, onChange, onReroll } = drafting;
  const count = plan.inhabitants.length;
  const rows = plan.inhabitants.map((sheet, place) => ({ sheet, place }));
  return (
    <div className={css.inhabitants}>
      <div className="spread">
        <h3 className="rubric">{t('Inhabitants')}</h3>
        <Button
          look="quiet"
          blocked={count < MAX_INHABITANTS ? null : t('More figures can be brought on after landfall.')}
          onClick={() =>
            onReroll ? onReroll(count) : onChange({ ...plan, inhabitants: [...plan.inhabitants, BLANK_FIGURE] })
          }
        >
          {t('Add another')}
        </Button>
      </div>
      {rows.map(({ sheet, place }) => (
        // With the count in the key, leaving one out does not open the next one's fields in its place.
        <Inhabitant key={`${place} of ${count}`} {...drafting} sheet={sheet} place={place} />
      ))}
    </div>
  );
}
