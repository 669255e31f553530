import {
  basicsOf,
  CONTESTS,
  type ContestKind,
  type Stake,
  type Trial,
  WAYS,
  type Way,
  type WayKind,
} from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { Choice, Fold } from '../../ui/fields';
import { Line, Lines } from './PlanPart';
import { CONTEST_NAMES, WAY_NAMES } from './ways';

type Props = { trial: Trial; onChange(fields: Partial<Trial>): void };

const CONTEST_OPTIONS: { value: ContestKind | ''; label: string }[] = [
  { value: '', label: t('An opposed roll') },
  ...CONTESTS.map((value) => ({ value, label: CONTEST_NAMES[value] })),
];

function WayFields({ trial, onChange, kind }: Props & { kind: WayKind }) {
  const way: Way = trial[kind] ?? { label: '' };
  const change = (fields: Partial<Way>) => onChange({ [kind]: { ...way, ...fields } });
  return (
    <Fold title={`${WAY_NAMES[kind]}${way.label.trim() && `: ${way.label}`}`}>
      <Line
        label={t('{name}: the words on its button', { name: WAY_NAMES[kind] })}
        example={basicsOf(useTableStore.getState().table).ways.harm[kind].label}
        value={way.label}
        onChange={(label) => change({ label })}
      />
      {kind === 'act' && (
        <Choice
          label={t('How it is settled')}
          value={way.contest ?? ''}
          options={CONTEST_OPTIONS}
          onChange={(contest) => change({ contest: contest || undefined })}
        />
      )}
      {way.contest === 'words' && (
        <Lines
          label={t('What the figure says in it, a line each')}
          value={way.says}
          onChange={(says) => change({ says })}
        />
      )}
      {kind !== 'yield' && <Line label={t('If the crew wins')} value={way.won} onChange={(won) => change({ won })} />}
      {kind !== 'yield' && !way.contest && (
        <Line label={t('If it half wins')} value={way.half} onChange={(half) => change({ half })} />
      )}
      <Line
        label={kind === 'yield' ? t('What comes of it') : t('If it loses')}
        value={way.lost}
        onChange={(lost) => change({ lost })}
      />
    </Fold>
  );
}

function Serves({ trial: { serves: [served, ...others] = [] }, onChange }: Props) {
  const options = [
    { value: '', label: t('None') },
    ...basicsOf(useTableStore.getState().table).motivations.map(({ id, words }) => ({ value: id, label: words })),
  ];
  return (
    <>
      <Choice
        label={t('A motivation that a win advances')}
        value={served?.motivation ?? ''}
        options={options}
        onChange={(motivation) =>
          onChange({ serves: motivation ? [{ words: '', ...served, motivation }, ...others] : others })
        }
      />
      {served && (
        <Line
          label={t('How it advances')}
          value={served.words}
          onChange={(words) => onChange({ serves: [{ ...served, words }, ...others] })}
        />
      )}
    </>
  );
}

export function StakeChoice({ value, onChange }: { value: Stake; onChange(stake: Stake): void }) {
  const options = [
    { value: 'harm', label: t('Harm, which threatens Mortality') },
    { value: 'detention', label: t('Being held, which threatens Wanderlust') },
  ] as const;
  return <Choice label={t('What is at stake')} value={value} options={options} onChange={onChange} />;
}

export function TrialFields(props: Props) {
  const { trial, onChange } = props;
  return (
    <>
      <Line label={t('Their goal')} value={trial.goal} onChange={(goal) => onChange({ goal })} />
      <Line label={t('The set-up, to read out')} value={trial.note} onChange={(note) => onChange({ note })} />
      <Line
        label={t('The vulnerability that it can leave')}
        example={t('short of breath')}
        value={trial.mark}
        onChange={(mark) => onChange({ mark })}
      />
      <div>
        <p className="muted small">
          {t(
            "Ways in. With none written, it has four plain ones. Write '{'mariner'}' for the one who is sent, or whose moment it is.",
          )}
        </p>
        {WAYS.map((kind) => (
          <WayFields key={kind} {...props} kind={kind} />
        ))}
      </div>
      <Serves {...props} />
    </>
  );
}
