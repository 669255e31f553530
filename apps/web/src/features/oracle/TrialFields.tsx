import {
  BASICS,
  CONTESTS,
  type ContestKind,
  type Stake,
  type Trial,
  WAYS,
  type Way,
  type WayKind,
} from '@wine-dark-sea/rules/core';
import { Choice, Fold } from '../../ui/fields';
import { Line, Lines } from './PlanPart';
import { CONTEST_NAMES, WAY_NAMES } from './ways';

type Props = { trial: Trial; onChange(fields: Partial<Trial>): void };

const CONTEST_OPTIONS: { value: ContestKind | ''; label: string }[] = [
  { value: '', label: 'An opposed roll' },
  ...CONTESTS.map((value) => ({ value, label: CONTEST_NAMES[value] })),
];

function WayFields({ trial, onChange, kind }: Props & { kind: WayKind }) {
  const way: Way = trial[kind] ?? { label: '' };
  const change = (fields: Partial<Way>) => onChange({ [kind]: { ...way, ...fields } });
  return (
    <Fold title={`${WAY_NAMES[kind]}${way.label.trim() && `: ${way.label}`}`}>
      <Line
        label={`${WAY_NAMES[kind]}: the words on its button`}
        example={BASICS.ways.harm[kind].label}
        value={way.label}
        onChange={(label) => change({ label })}
      />
      {kind === 'act' && (
        <Choice
          label="How it is settled"
          value={way.contest ?? ''}
          options={CONTEST_OPTIONS}
          onChange={(contest) => change({ contest: contest || undefined })}
        />
      )}
      {way.contest === 'words' && (
        <Lines label="What the figure says in it, a line each" value={way.says} onChange={(says) => change({ says })} />
      )}
      {kind !== 'yield' && <Line label="If the crew wins" value={way.won} onChange={(won) => change({ won })} />}
      {kind !== 'yield' && !way.contest && (
        <Line label="If it half wins" value={way.half} onChange={(half) => change({ half })} />
      )}
      <Line
        label={kind === 'yield' ? 'What comes of it' : 'If it loses'}
        value={way.lost}
        onChange={(lost) => change({ lost })}
      />
    </Fold>
  );
}

function Serves({ trial: { serves: [served, ...others] = [] }, onChange }: Props) {
  const options = [
    { value: '', label: 'None' },
    ...BASICS.motivations.map(({ id, words }) => ({ value: id, label: words })),
  ];
  return (
    <>
      <Choice
        label="A motivation that a win advances"
        value={served?.motivation ?? ''}
        options={options}
        onChange={(motivation) =>
          onChange({ serves: motivation ? [{ words: '', ...served, motivation }, ...others] : others })
        }
      />
      {served && (
        <Line
          label="How it advances"
          value={served.words}
          onChange={(words) => onChange({ serves: [{ ...served, words }, ...others] })}
        />
      )}
    </>
  );
}

export function StakeChoice({ value, onChange }: { value: Stake; onChange(stake: Stake): void }) {
  const options = [
    { value: 'harm', label: 'Harm, which threatens Mortality' },
    { value: 'detention', label: 'Being held, which threatens Wanderlust' },
  ] as const;
  return <Choice label="What is at stake" value={value} options={options} onChange={onChange} />;
}

export function TrialFields(props: Props) {
  const { trial, onChange } = props;
  return (
    <>
      <Line label="Their goal" value={trial.goal} onChange={(goal) => onChange({ goal })} />
      <Line label="The set-up, to read out" value={trial.note} onChange={(note) => onChange({ note })} />
      <Line
        label="The vulnerability that it can leave"
        example="short of breath"
        value={trial.mark}
        onChange={(mark) => onChange({ mark })}
      />
      <div>
        <p className="muted small">
          Ways in. With none written, it has four plain ones. Write {'{mariner}'} for the one who is sent, or whose
          moment it is.
        </p>
        {WAYS.map((kind) => (
          <WayFields key={kind} {...props} kind={kind} />
        ))}
      </div>
      <Serves {...props} />
    </>
  );
}
