import {
  type Follower,
  OWN_TRIALS,
  type OwnTrial,
  type Plan,
  THREAD_TYPES,
  type Trial,
  WAYS,
} from '@wine-dark-sea/rules/core';
import { FATE_AT_STAKE, naming, stakeOf } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { THREAD_NAMES } from '../../text/chronicle';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Dialog';
import { Choice } from '../../ui/fields';
import { FigureFields } from '../crew/FigureFields';
import { type Editing, Line, PlanPart, Words } from './PlanPart';
import { StakeChoice, TrialFields } from './TrialFields';
import { THE_TRIAL, TRIAL_NAMES } from './ways';

export function nameAt({ inhabitants }: Plan, place: number): string {
  return inhabitants[place]?.name.trim() || t('Inhabitant {place}', { place: place + 1 });
}

export function orderOf(plan: Plan): OwnTrial[] {
  return [...new Set([...(plan.order ?? []), ...OWN_TRIALS])].filter((kind) => plan[kind]);
}

export function TrialChoice(props: { label: string; plan: Plan; value: OwnTrial; onChange(kind: OwnTrial): void }) {
  const options = orderOf(props.plan).map((value) => ({ value, label: TRIAL_NAMES[value] }));
  return <Choice {...props} options={options} />;
}

function TrialText({ by, trial }: { by: string; trial: Trial }) {
  const table = useTableStore((state) => state.table);
  const ways = WAYS.flatMap((way) => trial[way]?.label.trim() || []);
  return (
    <>
      <p>
        <bdi className="muted">{by}:</bdi>{' '}
        <strong>
          <bdi>{naming(table, trial.goal, undefined)}</bdi>
        </strong>
      </p>
      <Words text={naming(table, trial.note, undefined)} />
      <p className="muted small">{naming(table, ways.join(' · '), undefined)}</p>
    </>
  );
}

function LeaveOut({ what, onConfirm }: { what: string; onConfirm(): void }) {
  return (
    <Confirm
      look="quiet"
      question={t('Leave out {what}?', { what })}
      warning={t('Its words go with it.')}
      yes={t('Leave it out')}
      onConfirm={onConfirm}
    >
      {t('Leave out {what}', { what })}
    </Confirm>
  );
}

/** Whatever came after the moment comes after the danger instead. */
function withoutMoment({ moment: _, ...plan }: Plan): Plan {
  const { secretAfter, follows } = plan;
  return {
    ...plan,
    ...(secretAfter === 'moment' && { secretAfter: 'danger' }),
    ...(follows?.after === 'moment' && { follows: { ...follows, after: 'danger' } }),
  };
}

export function TrialPart({ plan, onChange, onReroll, kind }: Editing & { kind: OwnTrial }) {
  const trial = plan[kind];
  if (!trial) return null;
  const change = (fields: object) => onChange({ ...plan, [kind]: { ...trial, ...fields } });
  const [order, stake] = [orderOf(plan), stakeOf(plan, kind)];
  const fields = (
    <>
      <Choice
        label={t('Who poses it')}
        value={String(trial.by)}
        options={plan.inhabitants.map((_, place) => ({ value: String(place), label: nameAt(plan, place) }))}
        onChange={(by) => change({ by: Number(by) })}
      />
      {kind === 'moment' && <StakeChoice value={stake} onChange={(stakes) => change({ stakes })} />}
      <TrialFields trial={trial} onChange={change} />
      <div className="row">
        {order[0] !== kind && (
          <Button look="quiet" onClick={() => onChange({ ...plan, order: [...new Set([kind, ...order])] })}>
            {t('Play it first')}
          </Button>
        )}
        {kind === 'moment' && <LeaveOut what={t('the moment')} onConfirm={() => onChange(withoutMoment(plan))} />}
      </div>
    </>
  );
  return (
    <PlanPart
      what={THE_TRIAL[kind]}
      heading={
        <h3 className="rubric">
          <span className={FATE_AT_STAKE[stake]}>{TRIAL_NAMES[kind]}</span>
        </h3>
      }
      fields={fields}
      onReroll={onReroll && kind !== 'moment' ? () => onReroll(kind) : undefined}
    >
      <TrialText by={nameAt(plan, trial.by)} trial={trial} />
    </PlanPart>
  );
}

const CONDITIONS = [
  { value: 'not-won', label: t('Unless the crew wins it') },
  { value: 'won', label: t('If the crew wins it') },
  { value: 'any', label: t('However it ends') },
] as const;

export function FollowerPart({ plan, onChange }: Editing) {
  const { follows, ...rest } = plan;
  if (!follows) return null;
  const change = (fields: Partial<Follower>) => onChange({ ...plan, follows: { ...follows, ...fields } });
  const fields = (
    <>
      <Choice
        label={t('What it is')}
        value={follows.type}
        options={THREAD_TYPES.map((value) => ({ value, label: THREAD_NAMES[value] }))}
        onChange={(type) => change({ type })}
      />
      <Line
        label={t('The thread, as the table sees it')}
        value={follows.words}
        onChange={(words) => change({ words })}
      />
      <div className="columns">
        <TrialChoice
          label={t('It follows after')}
          plan={plan}
          value={follows.after}
          onChange={(after) => change({ after })}
        />
        <Choice label={t('When')} value={follows.on} options={CONDITIONS} onChange={(on) => change({ on })} />
      </div>
      <p className="muted small">{t('It comes back on a later island, as this trial.')}</p>
      <FigureFields sheet={follows.figure} onChange={(figure) => change({ figure })} />
      <StakeChoice value={follows.stakes} onChange={(stakes) => change({ stakes })} />
      <TrialFields trial={follows} onChange={change} />
      <div className="row">
        <LeaveOut what={t('what follows')} onConfirm={() => onChange(rest)} />
      </div>
    </>
  );
  return (
    <PlanPart
      what={t('what follows the ship')}
      heading={<h3 className="rubric">{t('What may follow the ship')}</h3>}
      fields={fields}
    >
      <Words text={follows.words} />
    </PlanPart>
  );
}
