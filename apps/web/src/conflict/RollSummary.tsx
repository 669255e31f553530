import { facesOf, headlineOf, type Roll } from './words';

export function RollSummary({ roll: { goal, active, resisting, verdict } }: { roll: Roll }) {
  return (
    <>
      <p>
        <strong>
          <bdi>{active.name}</bdi>
        </strong>{' '}
        against{' '}
        <strong>
          <bdi>{resisting.name}</bdi>
        </strong>
        : <bdi>“{goal}”</bdi>
      </p>
      <p className="muted">
        {facesOf(active.placement)} against {facesOf(resisting.placement)}
      </p>
      <p>{headlineOf(verdict)}</p>
    </>
  );
}
