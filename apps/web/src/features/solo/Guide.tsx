import { liveConflict, THE_FATES } from '@wine-dark-sea/rules/core';
import { useEntries, useRuleContext, useTableStore } from '../../session';
import { lessonFor } from './lessons';

/** Sets the scene of a trial, and on the first island teaches each step. */
export default function Guide() {
  const ctx = useRuleContext();
  const last = useEntries().at(-1);
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const lesson = ctx.table.island.size === 1 && !lifting && ctx.table.pause.size === 0 ? lessonFor(ctx) : null;
  const live = liveConflict(ctx.table);
  const opening = live?.stage === 'gathering' && live.roll === null && live.active.seat === THE_FATES;
  return (
    <>
      {opening && last?.kind === 'passage' && last.seat === THE_FATES && <p className="epithet centred">{last.text}</p>}
      {lesson && (
        <p className="warning small" role="note" aria-label="Lesson">
          <strong>{lesson.title}.</strong> {lesson.text}
        </p>
      )}
    </>
  );
}
