import { rich } from '../../platform/language';
import type { useLine } from './useLine';

/** Under a box: whom a line is for, and why it cannot be sent. */
export function LineNotes({ line: { hearer, fault } }: { line: ReturnType<typeof useLine> }) {
  return (
    <>
      {hearer && (
        <p role="status" className="wanderlust small">
          {rich('Only for {hearer}', { hearer: <bdi>{hearer.name}</bdi> })}
        </p>
      )}
      {fault && (
        <p role="alert" className="warning small">
          {fault}
        </p>
      )}
    </>
  );
}
