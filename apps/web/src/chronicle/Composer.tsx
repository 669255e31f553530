import { tell } from '@wine-dark-sea/rules/chronicle/passages';
import { checkRule } from '@wine-dark-sea/rules/table/checking';
import { Button } from '../look/Button';
import { ProseField } from '../look/fields';
import { useAct } from '../table/Act';
import { useDraft } from '../table/drafts';
import { sceneOf, useTableStore } from '../table/store';
import css from './chronicle.module.css';

export function Composer({ onTold }: { onTold?(): void }) {
  const [text, setText] = useDraft('story', '');
  const mayTell = useTableStore((state) => !checkRule(sceneOf(state), tell, { text: '' }));
  const { blocked, busy, run } = useAct({ rule: tell, args: { text }, drafts: ['story'], onDone: onTold });
  if (!mayTell) return null;
  return (
    <form
      className={css.composer}
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      <ProseField
        label="Add to the story"
        unlabelled
        brief
        enterSends
        example="Add to the story…"
        value={text}
        onChange={setText}
      />
      <Button type="submit" blocked={blocked} aria-busy={busy}>
        Add
      </Button>
    </form>
  );
}
