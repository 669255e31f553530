import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import css from './lesson.module.css';
import { lessonFor } from './lessons';

export default function Lesson() {
  const lesson = lessonFor(useRuleContext());
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  if (!lesson || lifting) return null;
  return (
    <div className={css.lesson} role="note" aria-label={t('Lesson')}>
      <p>{lesson}</p>
      <Button look="quiet" onClick={() => usePreferences.setState({ lessons: false })}>
        {t('No more tips')}
      </Button>
    </div>
  );
}
