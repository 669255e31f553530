import { facesOf, headlineOf, type Roll } from '../../text/conflict';

export function RollSummary({ roll }: { roll: Roll }) {
  const { goal, active, resisting } = roll;
  return (
    <>
      <p>
        <strong>
          <bdi>{active.name}</bdi>
        </strong>{' '}
        {roll.combat ? 'attacks' : 'against'}{' '}
        <strong>
          <bdi>{resisting.name}</bdi>
        </strong>
        : <bdi>“{goal}”</bdi>
      </p>
      <p className="muted">
        {facesOf(active.placement)} against {facesOf(resisting.placement)}
      </p>
      <p>{headlineOf(roll)}</p>
    </>
  );
}
