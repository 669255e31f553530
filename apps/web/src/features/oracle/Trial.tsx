import type { Plan, TrialKind } from '@wine-dark-sea/rules/core';
import { Prose } from '../../widgets/story/Prose';

export function TrialHeading({ kind }: { kind: TrialKind }) {
  return (
    <h3 className="rubric">
      {kind === 'danger' ? (
        <span className="mortality">Danger to Mortality</span>
      ) : (
        <span className="wanderlust">Temptation to Wanderlust</span>
      )}
    </h3>
  );
}

export function nameAt({ inhabitants }: Plan, place: number): string {
  return inhabitants[place]?.name.trim() || `Inhabitant ${place + 1}`;
}

export function TrialText({ plan, kind }: { plan: Plan; kind: TrialKind }) {
  const { by, goal, note } = plan[kind];
  return (
    <>
      <p>
        <bdi className="muted">{nameAt(plan, by)}:</bdi>{' '}
        <strong>
          <bdi>{goal}</bdi>
        </strong>
      </p>
      <p className="story small" dir="auto">
        <Prose text={note} />
      </p>
    </>
  );
}
